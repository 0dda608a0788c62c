// npm test, and with --long the rest.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installBrowserIfMissing } from "./browser.js";
import { installIfMissing } from "./install.js";
import { ROOT, runPackage } from "./tools.js";

const isLong = process.argv.includes("--long");

/** Loading a file only to skip its tests takes seconds in workerd. */
function filesWithLongTests() {
  const folder = join(ROOT, "test");
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) =>
      path.endsWith(".test.ts") && readFileSync(join(folder, path), "utf8").includes('"long"'),
  );
}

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
  ...(isLong ? filesWithLongTests() : []),
]);
await runPackage("playwright", [
  "test",
  "-c",
  "test/playwright.config.ts",
  "--project",
  isLong ? "long" : "usual",
]);
