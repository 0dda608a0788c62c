// Real clients play on while the server is killed, or their network fails them.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { Client, seatTwo } from "../support/client";
import { randomGame, seeded } from "../support/random";
import { Relay } from "../support/relay";
import { openTab } from "../support/tab";
import { runtime } from "./setup";

// `npm run bench` runs more of both.
const { MATCHES = 10, KILLS = 4 } = process.env;
const GAME_IDS = Object.keys(GAMES);

const player = () => new Client(runtime.fetch, "http://localhost").identify();

/** Two tabs that play seeded rounds, each acting as soon as its own screen says that it may. */
async function startTable(seed, origin) {
  const game = GAME_IDS[seed % GAME_IDS.length];
  const rules = GAMES[game].rules(GAMES[game].defaults);
  const { id, host, guest } = await seatTwo(player, { game });
  const scripts = [];
  const scriptOf = (round) => {
    scripts[round] ??= Array.from(randomGame(rules, seed * 1000 + round), ({ move }) => move);
    return scripts[round];
  };
  const table = {
    id,
    host,
    scriptOf,
    isPlaying: true,
    highestTurnTold: 0,
    wentBack: [],
    linesSaid: [],
  };

  table.tabs = [host, guest].map(({ cookie }, seat) => {
    let lastTurn = 0;
    const tab = openTab({
      origin,
      cookie,
      id,
      onText(text) {
        const { turn = 0, view } = text === "pong" ? {} : JSON.parse(text);
        table.highestTurnTold = Math.max(table.highestTurnTold, turn, view?.turn ?? 0);
      },
    });
    const { snapshot, unsent } = tab.session;

    function play() {
      const { toMove, turn, round, moves, outcome, offer } = snapshot.value ?? {};
      if (turn < lastTurn) table.wentBack.push([lastTurn, turn]);
      lastTurn = turn ?? 0;
      if (!table.isPlaying || unsent.value.length > 0) return;
      if (outcome && offer?.by !== seat) tab.act({ type: "offer", kind: "rematch", turn });
      if (toMove !== seat) return;
      tab.act({ type: "move", move: scriptOf(round)[moves.length], turn });
      if (moves.length % 25 !== 3) return;
      const text = `line ${table.linesSaid.length}`;
      table.linesSaid.push(text);
      tab
        .act({ type: "chat", text })
        .then((wasSaid) => wasSaid || table.linesSaid.fill(null, ...at(text)));
    }
    const at = (text) => [table.linesSaid.indexOf(text), table.linesSaid.indexOf(text) + 1];
    for (const signal of [snapshot, unsent]) signal.subscribe(() => setImmediate(play));
    return tab;
  });
  return table;
}

const startTables = (count, origin) =>
  Promise.all(Array.from({ length: Number(count) }, (_, seed) => startTable(seed, origin)));

/** Waits until every match has gone on by some turns, so that each fault meets them in play. */
async function progress(tables) {
  const from = tables.map(({ highestTurnTold }) => highestTurnTold);
  const laggards = () => tables.filter((table, at) => table.highestTurnTold < from[at] + 2).length;
  await expect.poll(laggards).toBe(0);
}

/** Returns how many plies were checked. */
async function expectNothingLostOrDoubled(table) {
  table.isPlaying = false;
  const shown = ({ turn, round, moves, outcome, score, offer, chat }) => ({
    ...{ turn, round, moves, outcome, score, offer },
    chat: chat.map(({ text }) => text),
  });
  let view = null;
  await expect
    .poll(async () => {
      const states = table.tabs.map(({ session }) => [
        session.unsent.value,
        shown(session.snapshot.value),
      ]);
      view = await table.host.view(table.id);
      return states.every((state) => JSON.stringify(state) === JSON.stringify([[], shown(view)]));
    })
    .toBe(true);
  for (const tab of table.tabs) tab.close();

  expect(table.wentBack).toEqual([]);
  expect(view.turn).toBe(table.highestTurnTold);
  expect(shown(view).chat.sort()).toEqual(table.linesSaid.filter(Boolean).sort());
  let plies = 0;
  for (let round = 1; round <= view.round; round++) {
    const { moves } = (await table.host.json("GET", `/api/matches/${table.id}/rounds/${round}`))
      .body;
    const script = table.scriptOf(round);
    expect(moves).toEqual(round < view.round ? script : script.slice(0, moves.length));
    plies += moves.length;
  }
  // The turn rises once for each ply and each new round, so anything applied twice would show.
  expect(view.turn).toBe(plies + view.round - 1);
  return plies;
}

test(`workerd is killed ${KILLS} times while ${MATCHES} matches are played`, {
  tags: ["long"],
  timeout: 900_000,
}, async () => {
  const random = seeded(1);
  const tables = await startTables(MATCHES, `http://127.0.0.1:${runtime.port}`);
  for (let kill = 0; kill < KILLS; kill++) {
    await progress(tables);
    await sleep(random.below(300));
    await runtime.kill();
    await runtime.restart();
  }
  await progress(tables);
  let plies = 0;
  for (const table of tables) table.isPlaying = false;
  for (const table of tables) plies += await expectNothingLostOrDoubled(table);
  console.log(`${plies} plies were checked.`);
});

test("a network that drops, delays and cuts loses nothing, and doubles nothing", {
  tags: ["long"],
}, async () => {
  const random = seeded(2);
  const relay = await new Relay(runtime.port).open();
  const tables = await startTables(6, relay.origin);
  const faults = [
    () => relay.silence("up"),
    () => relay.silence("down"),
    () => relay.silence("up", "down"),
    () => relay.cut(),
    () => relay.delay(() => random.below(40)),
    () => relay.delay(() => 300 + random.below(400)),
  ];
  for (const fault of [...faults, ...faults.toReversed()]) {
    await progress(tables);
    fault();
    await sleep(random.below(700));
    relay.mend();
  }
  await progress(tables);
  for (const table of tables) table.isPlaying = false;
  for (const table of tables) await expectNothingLostOrDoubled(table);
  relay.close();
});
