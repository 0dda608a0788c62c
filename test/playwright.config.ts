import { once } from "node:events";
import { createServer } from "node:net";
import { defineConfig } from "@playwright/test";
import { findQuickBrowser } from "../scripts/browser.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

// Each worker reads this file again, and inherits the port that the first reading chose.
process.env.SERVER_PORT ??= await freePort();
const port = process.env.SERVER_PORT;

/** Whole games, and each kind of place that a match or a file can be in. The rest is the long run's. */
const USUAL = /\/(whole-games|first-board|device|computer|files)\.spec/;

/** A tour takes a minute or two, so the long run has only the one on a small phone, in Ukrainian. */
const OTHER_TOURS = /every screen of (?!a small phone, in uk)/;

export default defineConfig({
  testDir: "browser",
  outputDir: "../test-results",
  forbidOnly: true,
  projects: [
    { name: "usual", testMatch: USUAL },
    { name: "long", testIgnore: USUAL, grepInvert: OTHER_TOURS },
    { name: "tours", grep: OTHER_TOURS },
  ],
  reporter: "list",
  workers: 2,
  // Under load wrangler's proxy can drop a request. A test that needs its retry is reported as flaky.
  retries: 1,
  fullyParallel: true,
  // Only guards against hanging: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: await findQuickBrowser(),
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
  // The same server that a user gets.
  webServer: {
    command: `npm start -- --ip 127.0.0.1 --port ${port} --persist-to test-results/state`,
    cwd: "..",
    url: `http://127.0.0.1:${port}/`,
    timeout: 180_000,
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
