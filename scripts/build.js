import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

await installIfMissing();
await runPackage("vite", ["build", "web", "--logLevel", "warn"]);
