// The bundle that a deployment would upload, run by miniflare with its storage on disk.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { afterEach, beforeEach, expect, test } from "vitest";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { ROOT } from "../../scripts/tools.js";
import { Client, seatTwo } from "../support/client";
import { wholeGame, words } from "../support/games";

let storage = "";
let runtime: Miniflare;

function start() {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(join(ROOT, "wrangler.toml"));
  runtime = new Miniflare({
    ...workerOptions,
    cf: false,
    modules: true,
    modulesRoot: ROOT,
    scriptPath: join(ROOT, ".wrangler/bundle/index.js"),
    defaultPersistRoot: storage,
  });
}

const stranger = () => new Client((url, init) => runtime.dispatchFetch(url, init));
const player = () => stranger().identify();

beforeEach(() => {
  storage = mkdtempSync(join(tmpdir(), "your-move-"));
  start();
});

afterEach(async () => {
  await runtime.dispose();
  rmSync(storage, { recursive: true, force: true });
});

test.each(["clone", "chess", "caro"].map(wholeGame))(
  "$game: stopped in mid-game and started again, the match is played to its end",
  async ({ game, options, moves, position, outcome }) => {
    const { id, host, guest } = await seatTwo(player, { game, options });
    const plies = words(moves);
    const half = Math.floor(plies.length / 2);

    async function play(from, to) {
      const sockets = [await host.connect(id), await guest.connect(id)];
      for (let turn = from; turn < to; turn++) {
        if (plies[turn] === "0000") continue;
        const socket = sockets[turn % 2];
        let answer = await socket.ask({ type: "move", move: plies[turn], turn, ref: "r" });
        while (!answer.ref) answer = await socket.next();
        expect(answer.type).toBe("ack");
      }
    }

    await play(0, half);
    await runtime.dispose();
    start();

    expect(await guest.view(id)).toMatchObject({
      you: 1,
      seats: [
        { name: "Lan", online: false },
        { name: "Minh", online: false },
      ],
      moves: plies.slice(0, half),
    });
    await play(half, plies.length);
    expect(await host.view(id)).toMatchObject({ moves: plies, position, outcome });
  },
);

test("an offer and a running clock outlast a restart, and the alarm ends the round", async () => {
  const { id, host, guest } = await seatTwo(player, { clock: { seconds: 3600 } });
  const brief = await seatTwo(player, { clock: { seconds: 5 } });
  for (const match of [{ id, host, guest }, brief]) {
    for (const [turn, one] of [match.host, match.guest].entries()) {
      await one.connect(match.id);
      await one.act(match.id, { type: "move", move: `a${turn + 1}`, turn });
    }
  }
  const { body: before } = await guest.act(id, { type: "offer", kind: "draw", turn: 2 });
  await runtime.dispose();
  start();

  const { offer, clock } = await host.view(id);
  expect([offer, clock.running]).toEqual([{ kind: "draw", by: 1 }, 0]);
  expect(clock.remainingMs[0]).toBeLessThan(before.clock.remainingMs[0]);

  const watcher = await stranger().connect(brief.id);
  const { outcome } = watcher.view.outcome ? watcher.view : (await watcher.next()).view;
  expect(outcome).toEqual({ winner: 1, reason: "timeout" });
});

test("the 501st spectator is turned away, but a player is not", async () => {
  const { id, host } = await seatTwo(player);
  const watchers = [];
  const began = Date.now();
  for (let count = 0; count < 500; count++) watchers.push(await stranger().connect(id));
  const refused = await stranger().upgrade(id);
  expect([refused.status, (await refused.json()).error.code]).toEqual([503, "unavailable"]);

  (await host.connect(id)).send({ type: "move", move: "f6", turn: 0 });
  for (const watcher of watchers) {
    expect(await watcher.next()).toMatchObject({ type: "moved" });
    expect(watcher.presences.at(-1)).toMatchObject({ online: [true, false], watching: 500 });
  }
  // One a second at most, and one for the host.
  expect(watchers[0].presences.length).toBeLessThanOrEqual((Date.now() - began) / 1000 + 1);
});
