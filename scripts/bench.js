// npm run bench [part…]
import { importBundled } from "./bundle.js";
import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

await installIfMissing();
await runPackage("wrangler", ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"]);
await importBundled("scripts/bench/index.ts", "scripts/bench");
