import { expect, test } from "vitest";
import { cellsOf, distance, makeCell, parseCells } from "#core/games/cell";
import { clone } from "#core/games/clone/game";
import { placementOf } from "#core/games/position";
import { stateAfter } from "../support/games";
import { randomGame } from "../support/random";

const ataxx = clone.rules({ size: 7, reach: 1 });
const outcomeAfter = (moves, start) => ataxx.outcome(stateAfter(ataxx, moves, start));

test("taking the last enemy piece wins", () => {
  expect(outcomeAfter("b7", "x1o4/7/7/7/7/7/7 x 0 1")).toEqual({ winner: 0, reason: "wipeout" });
});

test("empty cells that no one can reach do not keep the game going", () => {
  const walledOff = "xxo----/-------/-------/7/7/7/7 o 0 1";
  expect(outcomeAfter("", walledOff)).toEqual({ winner: 0, reason: "board-full" });
});

test("a piece jumps over a hole, but cannot land on one", () => {
  const state = stateAfter(ataxx, "", "x-5/---4/---4/7/7/7/6o x 0 1");
  expect(ataxx.legalMoves(state)).toEqual(["a7c7"]);
});

test("a position may lack its counters, but not its pieces", () => {
  expect(ataxx.parseStart("x5o/7/7/7/7/7/o5x o").value.position).toBe("x5o/7/7/7/7/7/o5x o 0 1");
  expect(ataxx.parseStart("7/7/7/7/7/7/7 x").error.problem).toBe("empty");
});

// No outside program plays reach 2, so it is checked against the rule read as plainly as possible.
test.each([7, 8, 9, 10])("reach 2 on %i cells a side follows the rule, cell by cell", (size) => {
  const rules = clone.rules({ size, reach: 2 });
  const boardOf = ({ position }) => placementOf(position);

  for (const { state, legal, move, next } of randomGame(rules, size)) {
    const board = boardOf(state);
    const own = "xo"[state.side];
    const moves = new Set();
    for (const [from] of [...board].filter(([, letter]) => letter === own)) {
      for (const to of cellsOf(size).filter((cell) => !board.has(cell))) {
        if (distance(from, to) === 1) moves.add(makeCell(to));
        if (distance(from, to) === 2) moves.add(makeCell(from) + makeCell(to));
      }
    }
    expect(new Set(legal)).toEqual(moves.size > 0 ? moves : new Set(["0000"]));

    const [to, from] = parseCells(move).reverse();
    const expected = new Map(board);
    expected.delete(from);
    if (to)
      for (const cell of [...expected.keys(), to])
        if (distance(cell, to) <= 2) expected.set(cell, own);
    expect(boardOf(next)).toEqual(expected);
  }
});
