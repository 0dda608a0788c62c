// Whether a move costs more late in a round, or late in a series.

import { setTimeout as sleep } from "node:timers/promises";
import { parseCells } from "../../worker/core/games/cell";
import { GAMES } from "../../worker/core/games/registry";
import { seeded } from "../../test/support/random";
import { Runtime } from "../../test/support/runtime";
import { figure, median, row, several, timed } from "./figures";
import { ourTable } from "./tables";

const MATCHES = 20;
const WAKINGS = 3;
const WARM_MOVES = 4;
const HIBERNATION_MS = 13_000;

/** Jumps that change no colours, with a copy often enough to avoid the fifty-move draw. */
function longCloneGame(plies) {
  const rules = GAMES.clone.rules(GAMES.clone.defaults);
  const random = seeded(1);
  let state = rules.usualStart;
  const countOf = ({ position }, side) => position.split(" ")[0].split("xo"[side]).length;
  return Array.from({ length: plies }, (_, ply) => {
    const cellCount = ply % 45 === 44 ? 1 : 2;
    const isQuiet = (move) =>
      countOf(rules.play(state, move), 1 - state.side) === countOf(state, 1 - state.side);
    const move = random.pick(
      rules
        .legalMoves(state)
        .filter((legal) => parseCells(legal).length === cellCount && isQuiet(legal)),
    );
    state = rules.play(state, move);
    return move;
  });
}

export async function longMatches() {
  const game = longCloneGame(1050);
  const runtime = await new Runtime().start();

  async function tableAt(ply, round) {
    const table = await ourTable(runtime, {
      game: "clone",
      moves: round === 1 ? game.slice(0, ply) : [],
    });
    let turn = round === 1 ? ply : 0;
    const ask = (seat, action) => {
      const done = table.sockets[seat].nextWith('"ack"');
      table.sockets[seat].send(JSON.stringify({ ...action, turn, ref: "r" }));
      return done;
    };
    for (let played = 1; played < round; played++) {
      // Offers are rate-limited.
      if (played % 10 === 0) await runtime.skip(5000);
      await ask(0, { type: "resign", round: played });
      turn++;
      await ask(0, { type: "offer", kind: "rematch" });
      await ask(1, { type: "accept", kind: "rematch" });
      turn++;
    }
    let next = round === 1 ? ply : 0;
    const move = () => table.play(next, game[next], turn++, (next++ + round - 1) % 2);
    while (next < ply) await move();
    return { move, close: table.close };
  }

  const cases = [
    { name: "ply 10 of round 1", ply: 10, round: 1 },
    { name: "ply 1,000", ply: 1000, round: 1 },
    { name: "round 200", ply: 10, round: 200 },
  ].map((each) => ({ ...each, woken: [], warm: [] }));
  const tables = await several(MATCHES * cases.length, async (index) => {
    const kind = cases[index % cases.length];
    return { kind, ...(await tableAt(kind.ply, kind.round)) };
  });
  for (const { move } of tables) await several(2, move);

  const before = await runtime.counts();
  for (let waking = 0; waking < WAKINGS; waking++) {
    await sleep(HIBERNATION_MS);
    for (const { kind, move } of tables) {
      kind.woken.push(await timed(move));
      kind.warm.push(...(await several(WARM_MOVES, () => sleep(5).then(() => timed(move)))));
    }
  }
  const wakings = (await runtime.counts()).matchWakings - before.matchWakings;
  await Promise.all(tables.map(({ close }) => close()));
  await runtime.stop();
  if (wakings < WAKINGS * tables.length) throw new Error(`Only ${wakings} objects had slept.`);

  const [early, ...late] = cases;
  return late.flatMap((kind) =>
    ["warm", "woken"].map((state) => {
      const [cost, base] = [median(kind[state]), median(early[state])];
      const result = `${figure(cost / base)}× (${figure(cost)} ms; ${figure(base)} ms)`;
      return row(
        `Clone at ${kind.name} against ply 10, ${state}`,
        result,
        "1.5×",
        cost <= 1.5 * base,
      );
    }),
  );
}
