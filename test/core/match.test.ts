import { describe, expect, test } from "vitest";
import { GAMES } from "../../worker/core/games/registry";
import { act } from "../../worker/core/match/act";
import { createMatch } from "../../worker/core/match/create";
import { seatOf, seatToMove } from "../../worker/core/match/match";
import { words } from "../support/games";
import { seeded } from "../support/random";

/** A match between "host" and, unless `alone`, "guest". */
function table(
  game,
  { options = {}, firstSeat = 0, start = null, moves = "", alone = false } = {},
) {
  const chosen = { ...GAMES[game].defaults, ...options };
  const rules = GAMES[game].rules(chosen);
  const host = { player: "host", name: "Lan" };
  const plan = { id: "id", game, options: chosen, host, firstSeat, start, moves: words(moves) };
  const created = createMatch(rules, plan, 0);
  const it = {
    rules,
    refusal: created.error,
    match: created.value,
    /** Returns the refusal's code, if there is one. */
    act(player, action) {
      const result = act(rules, it.match, player, action, 1);
      if (result.ok) it.match = result.value;
      return result.error?.code;
    },
    move: (player, move) => it.act(player, { type: "move", move, turn: it.match.turn }),
  };
  if (created.ok && !alone) it.act("guest", { type: "join", name: "Minh" });
  return it;
}

const ATAXX = { size: 7, reach: 1 };
const KNIGHTS_OUT_AND_BACK = "b1c3 b10c8 c3b1 c8b10 ";

describe("seats", () => {
  test("joining again, or as the host, changes nothing", () => {
    const it = table("caro");
    const before = it.match;
    expect(it.act("guest", { type: "join", name: "Other" })).toBeUndefined();
    expect(it.act("host", { type: "join", name: "Other" })).toBeUndefined();
    expect(it.match).toBe(before);
  });

  test("a reader with no identity never has the empty seat", () => {
    expect(seatOf(table("caro", { alone: true }).match, null)).toBeNull();
  });

  test("the host may make the first move before anyone joins, but not the second", () => {
    const it = table("caro", { alone: true });
    expect(it.move("host", "f6")).toBeUndefined();
    expect(it.move("host", "g7")).toBe("not-your-turn");
  });

  test("the winner is a seat, not a side", () => {
    const it = table("caro", { firstSeat: 1, moves: "a1 a2 b1 b2 c1 c2 d1 d2" });
    it.move("guest", "e1");
    expect(it.match.round.outcome).toEqual({ winner: 1, reason: "five" });
    expect(it.match.score).toEqual({ wins: [0, 1], draws: 0 });
  });

  test("in a given position with Black to move, the second seat moves", () => {
    const start = "4k3/8/8/8/8/8/8/4K2R b - - 0 1";
    const it = table("chess", { options: { variant: "classic" }, start });
    expect(seatToMove(it.match.round)).toBe(1);
  });
});

describe("passes", () => {
  test("a forced pass is played in the same step, and counts as a turn", () => {
    const it = table("clone", { options: ATAXX, start: "7/7/7/7/ooooooo/ooooooo/xxxxxxx o 0 1" });
    it.move("guest", "a4");
    expect(it.match.round.moves).toEqual(["a4", "0000"]);
    expect(it.match.turn).toBe(2);
    expect(seatToMove(it.match.round)).toBe(1);
  });

  test("a match that begins with a stuck player passes for them", () => {
    const it = table("clone", { options: ATAXX, start: "7/7/7/7/ooooooo/ooooooo/xxxxxxx x 0 1" });
    expect(it.match.round).toMatchObject({ moves: ["0000"], floor: 1 });
  });

  test("filling the last cell ends the round at once, with no pass", () => {
    const start = "xxxxxx1/xxxxxoo/xxxxxxx/ooooooo/ooooooo/ooooooo/ooooooo x 0 60";
    const it = table("clone", { options: ATAXX, start });
    it.move("host", "g7");
    expect(it.match.round).toMatchObject({
      moves: ["g7"],
      outcome: { winner: 1, reason: "board-full" },
    });
  });
});

describe("moves given at creation", () => {
  test("may run past a repetition and the fiftieth move", () => {
    const it = table("chess", { moves: `${KNIGHTS_OUT_AND_BACK.repeat(30)}e2e5` });
    expect(it.match.round.outcome).toBeNull();
    expect(it.move("guest", "e9e6")).toBeUndefined();
  });

  test("count towards a repetition in play", () => {
    const it = table("chess", { moves: `${KNIGHTS_OUT_AND_BACK}b1c3 b10c8 c3b1` });
    it.move("guest", "c8b10");
    expect(it.match.round.outcome).toEqual({ winner: null, reason: "repetition" });
    expect(it.match.score).toEqual({ wins: [0, 0], draws: 1 });
    expect(it.move("host", "e2e5")).toBe("round-over");
  });

  test("may not run past a win", () => {
    const { refusal } = table("caro", { moves: "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2" });
    expect(refusal).toMatchObject({ code: "illegal-move", move: "e2", ply: 10 });
  });
});

test("ply 5,000 draws a round that is still undecided", () => {
  const it = table("chess", { moves: `${KNIGHTS_OUT_AND_BACK.repeat(1249)}e2e5 e9e6 a2a3` });
  expect(it.match.round.outcome).toBeNull();
  it.move("guest", "a9a8");
  expect(it.match.round.outcome).toEqual({ winner: null, reason: "move-limit" });
});

describe("where several refusals apply, the first of the API's list is given", () => {
  const finished = () => table("caro", { moves: "a1 a2 b1 b2 c1 c2 d1 d2 e1" });
  test.each([
    ["not-seated", finished, "stranger", { type: "move", move: "?", turn: 0 }],
    ["stale", finished, "host", { type: "move", move: "?", turn: 0 }],
    ["stale", finished, "host", { type: "resign", round: 2 }],
    ["stale", finished, "host", { type: "resign", round: 1, turn: 8 }],
    ["round-over", finished, "host", { type: "move", move: "?", turn: 9 }],
    ["round-over", finished, "host", { type: "resign", round: 1 }],
    ["not-your-turn", () => table("caro"), "guest", { type: "move", move: "?", turn: 0 }],
    ["illegal-move", () => table("caro"), "host", { type: "move", move: "?", turn: 0 }],
  ])("%s", (code, setUp, player, action) => {
    expect(setUp().act(player, action)).toBe(code);
  });
});

test.each(Object.keys(GAMES))("%s: random actions never break the match's promises", (game) => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(seed);
    const it = table(game, { firstSeat: seed % 2, alone: true });
    for (let step = 0; step < 400; step++) {
      const before = it.match;
      const frozen = JSON.stringify(before);
      const player = random.pick(["host", "guest", "stranger"]);
      const move = random.pick([...it.rules.legalMoves(before.round.state), "a0"]);
      const turn = before.turn - (random.below(5) === 0 ? 1 : 0);
      const roll = random.below(200);
      let action = { type: "move", move, turn };
      if (roll < 10) action = { type: "join", name: player };
      if (roll === 199) action = { type: "resign", round: 1, turn };

      const refusal = it.act(player, action);
      const { round, score } = it.match;
      expect(JSON.stringify(before)).toBe(frozen);
      expect(it.match.turn > before.turn).toBe(!refusal && action.type !== "join");
      if (round.moves !== before.round.moves) {
        expect(seatOf(before, player)).toBe(seatToMove(before.round));
      }
      const tally = [0, 1, null].map((winner) => Number(round.outcome?.winner === winner));
      expect([...score.wins, score.draws]).toEqual(tally);
    }
    const replayed = table(game, { moves: it.match.round.moves.join(" ") });
    expect(replayed.match.round.state).toEqual(it.match.round.state);
  }
});
