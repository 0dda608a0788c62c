// npm run bench:bots -- [part…] [--games N] [--skill N]
import { importBundled } from "./bundle.js";

await importBundled("test/bench/bots/index.ts", "test/bench");
