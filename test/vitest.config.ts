import { fileURLToPath } from "node:url";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { STAY_LOCAL } from "../scripts/tools.js";

Object.assign(process.env, STAY_LOCAL);

const configPath = fileURLToPath(new URL("../wrangler.toml", import.meta.url));
// Only a guard against hanging: no test measures speed.
const patience = { testTimeout: 120_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: "../node_modules/.vite",
  test: {
    // By default a core is left idle, which on two is half the machine.
    maxWorkers: "100%",
    projects: [
      { test: { name: "core", include: ["core/**/*.test.ts"], ...patience } },
      { test: { name: "web", include: ["web/**/*.test.ts"], ...patience } },
      { test: { name: "engine", include: ["engine/**/*.test.ts"], ...patience } },
      { test: { name: "runtime", include: ["runtime/**/*.test.ts"], ...patience } },
      {
        plugins: [cloudflareTest({ wrangler: { configPath }, miniflare: { cf: false } })],
        test: { name: "worker", include: ["worker/**/*.test.ts"], ...patience },
      },
    ],
  },
});
