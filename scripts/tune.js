// npm run tune -- chess|clone-1|clone-2 [--games N] [--nodes N] [--seed N]
import { importBundled } from "./bundle.js";

await importBundled("scripts/bench/bots/tune.ts");
