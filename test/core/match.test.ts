import { describe, expect, test } from "vitest";
import { seatOf, seatToMove } from "#core/match/match";
import { ATAXX, HOST_IS_STUCK, table } from "../support/table";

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
    const it = table("clone", { options: ATAXX, start: HOST_IS_STUCK });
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
    ["stale", finished, "host", { type: "offer", kind: "draw", turn: 0 }],
    ["round-over", finished, "host", { type: "offer", kind: "takeback" }],
    ["round-over", finished, "host", { type: "accept", kind: "draw" }],
    ["round-over", finished, "host", { type: "close" }],
    ["stale", finished, "guest", { type: "unseat", turn: 0 }],
    ["not-your-turn", () => table("caro"), "guest", { type: "move", move: "?", turn: 0 }],
    ["illegal-move", () => table("caro"), "host", { type: "move", move: "?", turn: 0 }],
  ])("%s", (code, setUp, player, action) => {
    expect(setUp().act(player, action)).toBe(code);
  });
});
