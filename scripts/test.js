import { installBrowserIfMissing } from "./browser.js";
import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

await installIfMissing();
await installBrowserIfMissing();
// Builds the web app, and the very bundle that a deployment would upload.
await runPackage("wrangler", ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"]);
await runPackage("vitest", ["run", "--config", "test/vitest.config.ts"]);
await runPackage("playwright", ["test", "--config", "test/playwright.config.ts"]);
