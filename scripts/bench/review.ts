// How long the review of a game of 60 plies takes, from opening its link.
/// <reference lib="dom" />

import { type Browser, chromium } from "@playwright/test";
import { findQuickBrowser, installBrowserIfMissing } from "../browser.js";
import { inSeries, median, type Results } from "./report";
import { startPlain } from "./versions";

const LOADS = 3;

/** The first 60 plies of games between the computer's lower levels, under the usual options. */
const GAMES = {
  chess: `f2f4 d9d6 h2h4 d10e8 d2d5 e8d7 c2c4 i10j8 e1b4 d7f6 b4b3 b10c8 c1d2 j10i10 g2g4 h9h6
    g4g5 f6d7 h4h5 a9a7 e2e3 f9f8 j2j5 c8b6 a2a3 i9i6 g5g6 d7f5 j5i6 f5g3 f1g2 g3f5 g2h2 e9e6 d2c1
    h10i9 j1j6 e10e7 d1e2 e7h4 g1h3 f5h3 i1h3 h4j6 b3c2 f8f7 g6f7 g10d7 e2g3 j6j1 i6i7 e6e5 h1e4
    d7h3 i2h3 j1c1 c2c1 a7a6 g3i4 i9h8`,
  clone: `j2 a2 a9 b1 i2 c1 a8 i10 a7 c2 b9 d1 c10 h9 b7 c3 h1 c3a5 a8c6 c2c4 a7b5 a2b4 b6 c2 b5c3
    i9 b8 j8 c7 g8 c8 i8 c4e6 h9g7 c8e8 i8g6 c7e7 i10g9 g6i8 e8c8 a5c7 c10a8 e7c9 a7 d7 a7c5 c8d6
    a7 i3 b3 c8 c5e7 c5 g7i6 b2 d8 h4 c6d4 a7c6 c3e3`,
  caro: `g7 g5 h7 g4 f7 e7 j7 i7 h6 g3 g6 g2 g1 f6 h4 d8 c9 h5 i5 j4 e9 f8 g9 g8 d9 f9 e8 c10 i8 j9
    f3 b9 f4 f5 e10 d5 e5 g10 i4 e12 b7 f11 h11 d6 e6 h10 b5 i3 d7 k6 f10 i2 b4 b6 e11 h2 a4 c6 a6
    c8`,
};

export async function review(root: string): Promise<Results> {
  await installBrowserIfMissing();
  const runtime = await startPlain(root);
  const browser = await chromium.launch({ executablePath: await findQuickBrowser() });
  const results: Results = {};
  for (const [game, moves] of Object.entries(GAMES)) {
    const path = `/review#game=${game}&moves=${moves.replace(/\s+/g, "+")}`;
    const loads = await inSeries(LOADS, () =>
      load(browser, `http://127.0.0.1:${runtime.port}${path}`),
    );
    results[`${game}: the first turning point, ms`] = median(loads.map(({ pointMs }) => pointMs));
    results[`${game}: the whole review, ms`] = median(loads.map(({ wholeMs }) => wholeMs));
  }
  await browser.close();
  await runtime.stop();
  return results;
}

/** Each load has a new context, so nothing is cached and no code is compiled yet. */
async function load(browser: Browser, url: string) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(watchGraph);
  await context.close();
  return times;
}

/** Runs in the page. The graph has a dot for each turning point, and a bar until it is done. */
function watchGraph() {
  return new Promise<{ pointMs: number; wholeMs: number }>((resolve, reject) => {
    let pointMs = 0;
    new MutationObserver(() => {
      if (document.querySelector(".graph i")) pointMs ||= performance.now();
      if (!document.querySelector(".graph") || document.querySelector(".graph progress")) return;
      if (pointMs) resolve({ pointMs, wholeMs: performance.now() });
      else reject(new Error("The review ended with no turning point."));
    }).observe(document, { childList: true, subtree: true });
  });
}
