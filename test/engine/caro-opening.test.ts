import { expect, test } from "vitest";
import { words } from "../support/games";
import { searcherFor } from "./players";

const options = { size: 15, rule: "freestyle", opening: "swap2" };
const after = (moves) => searcherFor({ game: "caro", options }).follow(moves);
const NODES = { nodes: 20_000 };

test.each([
  ["h8 a1 i9", "swap"],
  ["h8 a1 i9 two a15 h9", "swap"],
  ["a1 h8 o1", expect.stringMatching(/^[a-o]\d+$/)],
])("after %s it takes the better side", (moves, choice) => {
  expect(after(words(moves)).choose(5, NODES, 1)).toEqual(choice);
});

test("the positions that it sets up differ, and are nearer level than a plain start", () => {
  const tiltOf = (moves) => Math.abs(after(moves).appraise(undefined, NODES).withBest - 0.5);
  function setUp(seed) {
    const moves = [];
    while (moves.length < 3) moves.push(after(moves).choose(5, NODES, 3 * seed + moves.length));
    return moves;
  }
  const openings = [1, 2, 3, 4].map(setUp);
  expect(new Set(openings.map(String)).size).toBe(4);
  const meanTilt = openings.reduce((sum, moves) => sum + tiltOf(moves), 0) / openings.length;
  expect(meanTilt).toBeLessThan(tiltOf(words("h8 a1 i9")) / 2);
});

test("it follows the choices", () => {
  expect(after(words("h8 h9 i9 two a1 a2 swap g7")).plies).toBe(8);
  expect(after(words("h8 swap")).plies).toBe(1);
});
