// npm test, and with --long the rest.
import { installBrowserIfMissing } from "./browser.js";
import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

const isLong = process.argv.includes("--long");

await installIfMissing();
await installBrowserIfMissing();
// Builds the web app, and the very bundle that a deployment would upload.
await runPackage("wrangler", ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"]);
await runPackage("vitest", [
  "run",
  "-c",
  "test/vitest.config.ts",
  "--tags-filter",
  isLong ? "long" : "!long",
]);
await runPackage("playwright", [
  "test",
  "-c",
  "test/playwright.config.ts",
  "--project",
  isLong ? "long" : "usual",
]);
