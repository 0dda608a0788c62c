// Random actions from both seats and from strangers, with time passing and players coming and going.

import { expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { deadlineOf } from "#core/match/clock";
import { OFFER_KINDS, seatOf, seatToMove } from "#core/match/match";
import { act } from "#core/match/step";
import { stateAfter } from "../support/games";
import { seeded } from "../support/random";
import { DAY, table } from "../support/table";

const CLOCKS = [null, { seconds: 30, increment: 1 }, { days: 1 }];
const SMALL = { clone: { size: 7 }, chess: { variant: "classic" }, caro: { size: 9 } };
const PLAYERS = ["host", "host", "host", "guest", "guest", "second", "second", "watcher"];

function randomAction(random, { match, rules, view }) {
  const turn = match.turn - (random.below(8) === 0 ? 1 : 0);
  const kind = random.below(2) && match.offer ? match.offer.kind : random.pick(OFFER_KINDS);
  const move = random.pick([...rules.legalMoves(match.round.state), "a0"]);
  const weighted = [
    [60, { type: "move", move, clockMs: random.below(60_000) }],
    [14, { type: "offer", kind }],
    [10, { type: "accept", kind }],
    [4, { type: "decline" }],
    [5, { type: "join", name: "" }],
    [1, { type: "resign", round: match.round.number }],
    [2, { type: "unseat" }],
    [match.seats[1] ? (view.stalled ? 60 : 2) : 0, { type: "close" }],
    [2, { type: "mark", mark: random.below(2) }],
    [2, { type: "rename", name: `name ${random.below(9)}` }],
  ];
  return {
    turn,
    ...random.pick(weighted.flatMap(([weight, action]) => Array(weight).fill(action))),
  };
}

const boardOf = ({ round: { number, moves, outcome } }) => JSON.stringify([number, moves, outcome]);

/** What an action that went through may have done, given whose it was. */
function expectOwnDoing(before, after, player, action) {
  const seat = seatOf(before, player);
  if (seat === null) {
    expect([action.type, before.seats[1], after.seats[1].player]).toEqual(["join", null, player]);
    expect(before.barred).not.toContain(player);
    return;
  }
  if (action.type === "unseat") return expect(seat).toBe(0);
  expect(after.seats[1 - seat]).toEqual(before.seats[1 - seat]);
  if (after.offer && after.offer !== before.offer) expect(after.offer.by).toBe(seat);
  if (after.turn === before.turn) return;

  expect(action.turn).toBe(before.turn);
  if (action.type === "move") expect(seatToMove(before.round)).toBe(seat);
  else if (action.type === "resign") expect(after.round.outcome.winner).toBe(1 - seat);
  else if (action.type === "close") expect(seatToMove(before.round)).toBe(1 - seat);
  else if (before.seats[1]) expect(before.offer).toEqual({ kind: action.kind, by: 1 - seat });
}

function expectSound({ match, view, rules, now }, finished) {
  const outcomes = [...finished, match.round.outcome].filter(
    (outcome) => outcome && outcome.reason !== "abandoned",
  );
  const tally = [0, 1, null].map((seat) => outcomes.filter(({ winner }) => winner === seat).length);
  expect([...view.score.wins, view.score.draws]).toEqual(tally);
  expect(view.firstSeat).toBe(finished.length % 2);
  if (rules.marks === "kept") expect(view.marks).toEqual([0, 1]);
  if (view.offer) expect(view.offer.kind === "rematch").toBe(view.outcome !== null);
  expect(deadlineOf(match) ?? Infinity).toBeGreaterThan(now);
  if (view.clock?.days && view.seats[1]) expect(view.clock.running).toBe(view.toMove);
}

test.each(Object.keys(GAMES))("%s: random actions never break a match's promises", (game) => {
  const seen = new Set();
  for (let seed = 1; seed <= 45; seed++) {
    const random = seeded(seed);
    const it = table(game, { options: SMALL[game], clock: CLOCKS[seed % 3], alone: true });
    let finished = [];
    for (let step = 0; step < 500; step++) {
      it.areBothHere = random.below(3) > 0;
      it.wait(random.below(60) === 0 ? random.pick([40_000, 15 * DAY]) : random.below(1500));
      expectSound(it, finished);

      const before = it.match;
      const frozen = JSON.stringify(before);
      const player = random.pick(PLAYERS);
      const action = randomAction(random, it);
      const result = act(it.rules, before, player, action, it.now);
      expect(JSON.stringify(before)).toBe(frozen);
      seen.add(result.error?.code ?? action.type);
      if (!result.ok || result.value === before) continue;

      const after = result.value;
      expectOwnDoing(before, after, player, action);
      if (boardOf(after) !== boardOf(before)) expect(after.turn).toBeGreaterThan(before.turn);
      expect(after.turn).toBeGreaterThanOrEqual(before.turn);
      if (after.turn > before.turn) {
        expect(act(it.rules, after, player, action, it.now).error.code).toBe("stale");
      }
      if (after.round.moves.length < before.round.moves.length) {
        expect(after.round.state).toEqual(stateAfter(it.rules, after.round.moves.join(" ")));
      }
      if (after.round.number > before.round.number) finished.push(before.round.outcome);
      if (action.type === "unseat") finished = [];
      if (action.kind && after.turn > before.turn) seen.add(action.kind);
      seen.add(before.round.outcome?.reason);
      // What is stored is what goes on.
      it.match = JSON.parse(JSON.stringify(after));
    }
  }
  const reached = [...OFFER_KINDS, "unseat", "timeout", "abandoned", "resignation", "not-seated"];
  expect([...seen]).toEqual(expect.arrayContaining(reached));
});
