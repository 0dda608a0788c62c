import { join } from "node:path";
import { installIfMissing } from "./install.js";
import { ROOT } from "./tools.js";

await installIfMissing();
// Not Vite's command, which fails while another runs: wrangler starts a build for each saved file.
const { build } = await import("vite");
await build({ root: join(ROOT, "web"), logLevel: "warn" });
