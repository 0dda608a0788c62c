// npm run bench:bots -- [part…] [--games N] [--skill N]
// npm run bench:bots -- --make-puzzles
import { importBundled } from "./bundle.js";

const entry = process.argv.includes("--make-puzzles") ? "caro-make-puzzles" : "index";
await importBundled(`scripts/bench/bots/${entry}.ts`, "scripts/bench");
