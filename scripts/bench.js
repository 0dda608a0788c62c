// npm run bench -- [part…]
// npm run bench:bots -- [part…] [--games N] [--ms N] [--skill N] [--make-puzzles]
// npm run bench:bots -- sprt|elo [--against COMMIT] [--setting NAME]… [--level N] [--seed N] [--elo0 N] [--elo1 N]
// npm run tune -- chess|caro|clone-1|clone-2 [--games N] [--nodes N] [--seed N]
import { importBundled } from "./bundle.js";
import { installIfMissing } from "./install.js";
import { runPackage } from "./tools.js";

// package.json names the program. What follows is that program's own.
const [program] = process.argv.splice(2, 1);

if (program === "tune") {
  await importBundled("scripts/tune/index.ts");
} else if (program === "bots") {
  await importBundled("scripts/bench/bots/index.ts", "scripts/bench");
} else {
  await installIfMissing();
  await runPackage("wrangler", ["deploy", "--dry-run", "--outdir", ".wrangler/bundle"]);
  await importBundled("scripts/bench/index.ts", "scripts/bench");
}
