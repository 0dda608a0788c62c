// What a game costs, counted as two people play it in Chromium, each with a service worker and push.
/// <reference lib="dom" />

import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Page } from "@playwright/test";
import { Phone } from "../../test/support/phone";
import { Runtime } from "../../test/support/runtime";
import { findQuickBrowser, installBrowserIfMissing } from "../browser.js";
import { ROOT } from "../tools.js";
import { checkOut } from "./earlier";
import { figure, row } from "./report";
import { CARO_MOVES, seatAt } from "./tables";

const BASELINE = "270c3c3";
const PLIES = 60;
const MINUTE = 60_000;
/** Longer than the page waits for anything after a move. */
const STAY_MS = 3500;
/** The platform bills this many socket messages as one request. */
const EVENTS_IN_REQUEST = 20;

type Player = Awaited<ReturnType<typeof newPlayer>>;

interface Game {
  readonly path: string;
  readonly players: readonly [Player, Player];
  wait(ms: number): Promise<void>;
}

/** One who has been here before, and has notifications on. Only the push service is stood in for. */
async function newPlayer(browser: Browser, runtime: Runtime) {
  const origin = `http://127.0.0.1:${runtime.port}`;
  const context = await browser.newContext({
    baseURL: origin,
    permissions: ["notifications"],
    reducedMotion: "reduce",
  });
  const phone = new Phone();
  await context.addInitScript((json) => {
    const subscription = { endpoint: json.endpoint, toJSON: () => json };
    if ("PushManager" in window)
      Object.assign(PushManager.prototype, { getSubscription: async () => subscription });
  }, phone.subscription);
  const { id } = await (await context.request.post("/api/me")).json();
  await context.request.post("/api/me/push", { data: phone.subscription });

  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  let registrationId = "";
  devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId = registrations[0]?.registrationId ?? registrationId;
  });
  await devTools.send("ServiceWorker.enable");
  await page.goto("/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  let taken = 0;
  async function takePushes() {
    for (const message of phone.messages(runtime).slice(taken)) {
      taken++;
      await devTools.send("ServiceWorker.deliverPushMessage", {
        origin,
        registrationId,
        data: JSON.stringify(message),
      });
    }
  }
  return { id, page, takePushes };
}

async function play(page: Page, ply: number) {
  await page.getByRole("heading", { name: "Your move", exact: true }).waitFor();
  await page.locator(`[data-cell="${CARO_MOVES[ply]}"]`).click();
  await page.locator(".status:not(:has(.unsent))", { hasText: "’s move" }).waitFor();
}

async function live({ players, wait }: Game) {
  for (let ply = 0; ply < PLIES; ply++) {
    await wait(5000);
    await play(players[seatAt(ply)].page, ply);
  }
}

async function acrossDays({ path, players, wait }: Game) {
  for (const { page } of players) await page.goto("about:blank");
  for (let ply = 0; ply < PLIES; ply++) {
    const { page } = players[seatAt(ply)];
    await wait(MINUTE);
    await wait(12 * 60 * MINUTE);
    await page.goto(path);
    await play(page, ply);
    await sleep(STAY_MS);
    await page.goto("about:blank");
  }
  await players[0].page.goto(path);
}

/** How two come to the board. What it does before it returns is not counted. */
type Meeting = (host: Page, guest: Page) => Promise<(clock: string) => Promise<void>>;

const byLink: Meeting = async (host, guest) => async (clock) => {
  const card = host.locator('[data-game="caro"]');
  await card.getByText("Options").click();
  await card.getByRole("radio", { name: clock, exact: true }).check();
  await card.getByRole("button", { name: "Invite a friend" }).click();
  await host.waitForURL(/\/m\//);
  await guest.goto(host.url());
  await guest.getByRole("button", { name: "Join" }).click();
};

const inRoom: Meeting = async (host, guest) => {
  const made = await host.request.post("/api/rooms", { data: { title: "Lunch", name: "Lan" } });
  const { id } = await made.json();
  await guest.request.post(`/api/rooms/${id}/actions`, { data: { type: "join", name: "Minh" } });
  for (const page of [host, guest]) await page.goto(`/r/${id}`);
  await host.getByText("2 here now").waitFor();
  // The page tosses for the first move, and the game's script has the host begin.
  await host.route("/api/matches", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), first: "host" } }),
  );
  return async (clock) => {
    await host.getByRole("button", { name: "Challenge", exact: true }).click();
    for (const name of ["Caro", clock])
      await host.getByRole("radio", { name, exact: true }).check();
    await host.getByRole("button", { name: "Send the challenge" }).click();
    await guest.getByRole("button", { name: "Accept" }).click();
  };
};

/** From pressing Invite, or Challenge, to the last alarm. */
async function countGame(
  browser: Browser,
  root: string,
  clock: string,
  playOut: (game: Game) => Promise<void>,
  meeting = byLink,
) {
  const runtime = await new Runtime(
    relative(root, join(ROOT, "test/support/watched-entry.js")),
    root,
  ).start();
  const players = [await newPlayer(browser, runtime), await newPlayer(browser, runtime)] as const;
  const [{ page: host }, { page: guest }] = players;
  const meet = await meeting(host, guest);
  const before = await runtime.counts();

  await meet(clock);
  await host.getByText("Here now", { exact: true }).waitFor();
  const path = new URL(host.url()).pathname;
  async function wait(ms: number) {
    await runtime.skip(ms, {
      matches: [path.slice("/m/".length)],
      players: players.map(({ id }) => id),
    });
    for (const player of players) await player.takePushes();
  }
  await playOut({ path, players, wait });
  await host.getByRole("button", { name: "Resign" }).click();
  await host.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await host.locator(".status", { hasText: "resigned" }).waitFor();
  await sleep(STAY_MS);
  for (const { page } of players) await page.goto("about:blank");
  for (const _ of ["the alarm", "its pushes"]) await wait(MINUTE).then(() => sleep(STAY_MS));

  const after = await runtime.counts();
  const spent = (name: keyof typeof after) => after[name] - before[name];
  for (const { page } of players) await page.context().close();
  await runtime.stop();
  return {
    "Worker requests": spent("workerRequests"),
    "object requests": Math.ceil(
      spent("objectRequests") + spent("socketEvents") / EVENTS_IN_REQUEST,
    ),
    "rows written": spent("rowsWritten"),
    "object time, ms": spent("objectMs"),
    pushes: runtime.sent.length,
  };
}

export async function cost() {
  await installBrowserIfMissing();
  const baseline = await checkOut(BASELINE);
  const browser = await chromium.launch({ executablePath: await findQuickBrowser() });
  const both = (clock: string, playOut: typeof live) =>
    Promise.all([
      countGame(browser, ROOT, clock, playOut),
      countGame(browser, baseline, clock, playOut),
    ]);
  const [quick, slow] = [await both("Live", live), await both("Days a move", acrossDays)];
  await browser.close();

  type Measure = keyof (typeof quick)[0];
  const rowsOf = (
    game: string,
    [ours, theirs]: typeof quick,
    targets: Partial<Record<Measure, number>>,
  ) =>
    (Object.keys(ours) as Measure[]).map((measure) => {
      const result = `${figure(ours[measure])} (${BASELINE} ${figure(theirs[measure])})`;
      const target = targets[measure];
      return row(
        `${game}: ${measure}`,
        result,
        String(target ?? ""),
        target === undefined ? undefined : ours[measure] <= target,
      );
    });
  return [
    ...rowsOf("Live", quick, { ...quick[1], "object time, ms": undefined, pushes: undefined }),
    ...rowsOf("Across days", slow, {
      "Worker requests": 250,
      "object requests": 350,
      "rows written": 313,
    }),
  ];
}

export async function roomCost() {
  await installBrowserIfMissing();
  const browser = await chromium.launch({ executablePath: await findQuickBrowser() });
  const ours = await countGame(browser, ROOT, "Live", live, inRoom);
  const plain = await countGame(browser, ROOT, "Live", live);
  await browser.close();
  const targets = [["rows written", 1.3], ["object requests", 2], ["Worker requests"]] as const;
  return targets.map(([measure, most]) => {
    const times = ours[measure] / plain[measure];
    const result = `${ours[measure]} and ${plain[measure]}: ${figure(times)}×`;
    return row(
      `A live game in a room and outside one: ${measure}`,
      result,
      most ? `${most}×` : "",
      most && times <= most,
    );
  });
}
