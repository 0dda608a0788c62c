import { describe, expect, test } from "vitest";
import { seatToMove } from "#core/match/match";
import { recordOf } from "#core/match/view";
import { writeGames } from "#core/records/write";
import { words } from "../support/games";
import { readOne } from "../support/records";
import { table } from "../support/table";

const swap2 = (given = {}) => table("caro", { options: { opening: "swap2" }, ...given });

/** Each way through the opening: its moves, who makes each and the next, and who ends with X. */
const WAYS = [
  ["a1 a12 b1 b12", [0, 0, 0, 1, 0], 0],
  ["a1 a12 b1 swap b12", [0, 0, 0, 1, 0, 1], 1],
  ["a1 a12 b1 two b12 l6 l8", [0, 0, 0, 1, 1, 1, 0, 1], 1],
  ["a1 a12 b1 two b12 l6 swap l8", [0, 0, 0, 1, 1, 1, 0, 1, 0], 0],
];
const X_WINS = "c1 c12 d1 d12 e1";

describe.each(WAYS)("after %s", (moves, movers, seatWithX) => {
  test("each move was its own seat's alone", () => {
    const it = swap2();
    const due = words(moves).map((move) => {
      const seat = seatToMove(it.match.round);
      expect(it.move(["guest", "host"][seat], move)).toBe("not-your-turn");
      it.play(move);
      return seat;
    });
    expect([...due, it.view.toMove]).toEqual(movers);
    expect(it.view.marks[seatWithX]).toBe(0);
  });

  test("the win, the file and the next round go by seat", () => {
    const it = swap2();
    it.play(`${moves} ${X_WINS}`);
    expect(it.view.outcome).toEqual({ winner: seatWithX, reason: "five" });
    const record = recordOf(it.view, 1, it.view);
    expect([record.names[0], record.result.winner]).toEqual([["Lan", "Minh"][seatWithX], 0]);
    expect(readOne(writeGames([record]).text)).toMatchObject({ ...record, firstMark: undefined });
    expect(readOne(`${moves} ${X_WINS}`).moves).toEqual(record.moves);

    it.agree("host", "rematch");
    expect(it.view).toMatchObject({ firstSeat: 1, toMove: 1, marks: [1, 0] });
  });

  test.each([0, 1])("a takeback by seat %i goes back to its own last move", (seat) => {
    const it = swap2();
    it.play(moves);
    it.agree(["host", "guest"][seat], "takeback");
    const plies = movers.slice(0, -1).lastIndexOf(seat);
    expect([it.view.moves, it.view.toMove]).toEqual([words(moves).slice(0, plies), seat]);
  });

  test("the seat to move is the one that runs out of time", () => {
    const it = swap2({ clock: { secondsPerMove: 5 } });
    it.play(moves, 4000);
    it.wait(6000);
    expect(it.view.outcome).toEqual({ winner: 1 - movers.at(-1), reason: "timeout" });
  });
});

test.each([
  "swap",
  "a1 a2 two",
  "a1 a2 a3 a4 swap",
  "a1 a2 a3 swap swap",
  "a1 a2 a3 two swap",
  "a1 a2 a3 two a4 a5 two",
])("the last move of %s is illegal, in a match and in a file", (moves) => {
  expect(swap2({ moves }).refusal.code).toBe("illegal-move");
  const ply = words(moves).length;
  expect(readOne(`[Variant "caro"]\n${moves} *`)).toMatchObject({ problem: "illegal-move", ply });
});

test("a free opening has no choices", () => {
  expect(table("caro", { moves: "a1 a2 a3 swap" }).refusal.code).toBe("illegal-move");
});

test("in SGF the stones alternate, whatever is chosen between them", () => {
  const it = swap2({ moves: "a12 b12 c12 two d12 e12 swap f12" });
  const { text } = writeGames([recordOf(it.view, 1, it.view)]);
  expect(text).toContain(";B[aa];W[ba];B[ca];SW[two];W[da];B[ea];SW[swap];W[fa])");
});

test("conditional replies follow the opening's own turns", () => {
  const it = swap2();
  it.play("a1 a2 a3");
  const plan = (...lines) => it.act("host", { type: "plan", lines: lines.map(words) });
  expect(plan("two b1")).toBe("bad-request");
  expect(plan("two b1 b2 swap", "swap c3")).toBeUndefined();
  it.play("two b1 b2");
  expect([it.view.moves.at(-1), it.view.toMove]).toEqual(["swap", 1]);
});
