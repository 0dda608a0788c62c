// npm run bench [part…]
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installIfMissing } from "./install.js";
import { ROOT, run, runPackage } from "./tools.js";

const BENCH = join(ROOT, "test/bench");
/** Where the peers can be found from. */
const BUILT = join(BENCH, "node_modules/.built");

await installIfMissing();
if (!existsSync(BUILT)) await run("npm ci", [], { shell: true, cwd: BENCH });
await runPackage("wrangler", ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"]);

// Bundled, because a runner that loads TypeScript by itself slows every call between modules.
const { build } = await import("vite");
await build({
  configFile: false,
  logLevel: "warn",
  // tools.js finds the project's root by its own place.
  define: { "import.meta.url": JSON.stringify(new URL("tools.js", import.meta.url)) },
  build: {
    ssr: join(BENCH, "index.ts"),
    outDir: BUILT,
    rolldownOptions: { output: { entryFileNames: "index.mjs" } },
  },
});
await run(process.execPath, [join(BUILT, "index.mjs"), ...process.argv.slice(2)]);
