import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

await installIfMissing();
// wrangler builds the web app first, and keeps matches in .wrangler/state.
await runPackage("wrangler", ["dev", ...process.argv.slice(2)]);
