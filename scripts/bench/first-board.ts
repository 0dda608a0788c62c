// How long a player on a slow link, with nothing cached, waits to see their board.
/// <reference lib="dom" />

import assert from "node:assert/strict";
import { type Browser, chromium } from "@playwright/test";
import { seatTwo } from "../../test/support/client";
import { BUNDLE, Runtime } from "../../test/support/runtime";
import { findQuickBrowser, installBrowserIfMissing } from "../browser.js";
import { ROOT } from "../tools.js";
import { checkOut } from "./earlier";
import { figure, median, row, several } from "./report";
import { openSlowLink } from "./slow-link";
import { playerAt } from "./tables";

const BASELINE = "af240c8";
const TARGET = 0.75;
const LOADS = 9;
const SPEED = { roundTripMs: 150, bitsPerSecond: 1_600_000 };

/** The two take turns, so that the machine's moods fall on both. */
export async function firstBoard() {
  await installBrowserIfMissing();
  const baselineRoot = await checkOut(BASELINE);
  const sites = { ours: await serve(ROOT), baseline: await serve(baselineRoot) };
  const browser = await chromium.launch({ executablePath: await findQuickBrowser() });
  const takeTurns = async () => ({
    ours: await load(browser, sites.ours),
    baseline: await load(browser, sites.baseline),
  });
  // The first turn only warms the servers and the browser up.
  await takeTurns();
  const turns = await several(LOADS, takeTurns);
  await browser.close();
  for (const site of Object.values(sites)) await site.stop();

  const medians = (name: "ms" | "kilobytes") => {
    const ours = median(turns.map((turn) => turn.ours[name]));
    const baseline = median(turns.map((turn) => turn.baseline[name]));
    return { ratio: ours / baseline, text: `${figure(ours)} (${BASELINE} ${figure(baseline)})` };
  };
  const { ratio, text } = medians("ms");
  return [
    row("Until the first board, ms", `${text}: ${figure(ratio)}×`, `${TARGET}×`, ratio <= TARGET),
    row("  KB fetched by then", medians("kilobytes").text),
  ];
}

/** A match of dragon chess behind the slow link, and the cookie of one of its players. */
async function serve(root: string) {
  const runtime = await new Runtime(BUNDLE, root).start();
  const request = { game: "chess", options: { variant: "dragon" } } as const;
  const { id, host } = await seatTwo(() => playerAt(runtime), request);
  const link = await openSlowLink(runtime.port, SPEED);
  const [name = "", value = ""] = host.cookie.split("=");
  return {
    url: `${link.origin}/m/${id}`,
    cookie: { name, value, url: link.origin },
    stop: () => runtime.stop().then(link.close),
  };
}

async function load(browser: Browser, { url, cookie }: Awaited<ReturnType<typeof serve>>) {
  const context = await browser.newContext({ locale: "uk-UA", serviceWorkers: "block" });
  await context.addCookies([cookie]);
  const page = await context.newPage();
  await page.addInitScript(markBoard);
  await page.goto(url, { waitUntil: "commit" });
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("board")[0]?.startTime,
  );
  const ms = Number(await mark.jsonValue());
  const language = await page.locator("html").getAttribute("lang");
  const fetched = (await page.evaluate(listDownloads)).filter((file) => file.responseEnd <= ms);
  await context.close();

  assert.equal(language, "uk");
  for (const { name, encodedBodySize, decodedBodySize } of fetched) {
    const isExempt = decodedBodySize < 1024 || /\.(png|webp|woff2)$/.test(name);
    assert(isExempt || encodedBodySize < decodedBodySize, `${name} came uncompressed.`);
  }
  return { ms, kilobytes: fetched.reduce((sum, file) => sum + file.transferSize, 0) / 1024 };
}

/** In the page: marks the end of the first frame that has a piece, styled, on a square cell. */
function markBoard() {
  requestAnimationFrame(function look() {
    const piece = document.querySelector<HTMLElement>("[data-cell] > [data-piece]");
    const { width = 0, height = 0 } = piece?.parentElement?.getBoundingClientRect() ?? {};
    const isDrawn = width > 0 && Math.abs(width - height) < 2;
    // A task that is queued from here runs once the frame is painted.
    if (isDrawn) setTimeout(() => performance.mark("board"));
    else requestAnimationFrame(look);
  });
}

/** In the page. */
function listDownloads(): PerformanceResourceTiming[] {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return entries.map((entry) => entry.toJSON());
}
