import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installIfMissing } from "./install.js";
import { ROOT } from "./tools.js";

const WEB = join(ROOT, "web");
const DIST = join(ROOT, "dist");

await installIfMissing();
// Not Vite's command, which fails while another runs: wrangler starts a build for each saved file.
const { build } = await import("vite");
await build({ root: WEB, logLevel: "warn" });

// The service worker comes second, since it names the files of the first build.
await build({
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  define: { RELEASE: JSON.stringify(describeRelease()) },
  build: {
    outDir: DIST,
    emptyOutDir: false,
    rolldownOptions: {
      input: join(WEB, "service-worker/index.ts"),
      output: { entryFileNames: "service-worker.js", format: "iife" },
    },
  },
});

/** What the app needs offline, and a name that changes whenever any of it does. */
function describeRelease() {
  const assets = readdirSync(join(DIST, "assets")).map((name) => `/assets/${name}`);
  const files = [...assets, "/icon.svg", "/icon-waiting.svg"].sort();
  const hash = createHash("sha256");
  for (const path of ["index.html", "_headers", ...files])
    hash.update(readFileSync(join(DIST, path)));
  return { name: hash.digest("hex").slice(0, 16), files };
}
