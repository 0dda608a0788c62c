// npm run bench -- [part…] [--against COMMIT] [--runs N]
// npm run bench:bots -- [part…] [--games N] [--ms N] [--skill N] [--make-puzzles]
// npm run bench:bots -- sprt|elo [--against COMMIT] [--setting NAME]… [--level N] [--seed N] [--elo0 N] [--elo1 N]
// npm run bench:bots -- rival --program PATH --setting NAME [--program-ms N] [--seed N] [--lost FILE]
// npm run tune -- chess|caro|clone-1|clone-2 [--games N] [--nodes N] [--seed N]
import { importBundled } from "./bundle.js";
import { installIfMissing } from "./install.js";
import { bundleWorker } from "./tools.js";

// package.json passes the program's name first. The other arguments are left for that program.
const [program] = process.argv.splice(2, 1);

if (program === "tune") {
  await importBundled("scripts/tune/index.ts");
} else if (program === "bots") {
  await importBundled("scripts/bench/bots/index.ts", "scripts/bench");
} else {
  await installIfMissing();
  await bundleWorker();
  await importBundled("scripts/bench/index.ts", "scripts/bench");
}
