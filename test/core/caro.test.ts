import { expect, test } from "vitest";
import { caro, caroMechanics } from "#core/games/caro/game";
import { cellsOf, fileOf, makeCell, rankOf } from "#core/games/cell";
import { boardOf } from "#core/games/mechanics";
import { stateAfter } from "../support/games";

const SIX = "b2 a12 c2 c12 d2 e12 f2 g12 g2 i12 e2";
const HEMMED_IN_FIVE = "c2 b2 d2 h2 e2 a12 f2 c12 g2";

test.each([
  ["freestyle", SIX, "b2-g2 wins"],
  ["exact", SIX, "b2-g2 too-long"],
  ["blocked", SIX, "b2-g2 wins"],
  ["exact", HEMMED_IN_FIVE, "c2-g2 wins"],
  ["blocked", HEMMED_IN_FIVE, "c2-g2 blocked"],
  ["exact-blocked", SIX, "b2-g2 too-long"],
  ["exact-blocked", HEMMED_IN_FIVE, "c2-g2 blocked"],
  ["exact-blocked", "c2 b2 d2 a12 e2 c12 f2 e12 g2", "c2-g2 wins"],
  ["exact-blocked", "a2 f2 b2 a12 c2 c12 d2 e12 e2", "a2-e2 wins"],
])("under %s, after %s, the line %s", (rule, moves, expected) => {
  const options = { size: 12, rule };
  const { position } = stateAfter(caro.rules(options), moves);
  const lines = boardOf(caroMechanics(options), position).runs();
  const told = lines.map(
    ({ first, last, verdict }) => `${makeCell(first)}-${makeCell(last)} ${verdict}`,
  );
  expect(told).toEqual([expected]);
});

test("under exact, a five wins though the same mark also makes a six", () => {
  const rules = caro.rules({ size: 12, rule: "exact" });
  const moves = `e3 l12 e4 l10 e5 l8 e6 l6 ${SIX}`;
  expect(rules.outcome(stateAfter(rules, moves))).toEqual({ winner: 0, reason: "five" });
});

test("a full board with no five is a draw", () => {
  const rules = caro.rules({ size: 12, rule: "freestyle" });
  const isCross = (cell) => (fileOf(cell) + 2 * rankOf(cell)) % 4 < 2;
  const crosses = cellsOf(12).filter(isCross);
  const noughts = cellsOf(12).filter((cell) => !isCross(cell));
  const moves = crosses.flatMap((cell, index) => [cell, noughts[index]]).map(makeCell);
  const state = stateAfter(rules, moves.join(" "));
  expect(rules.outcome(state)).toEqual({ winner: null, reason: "board-full" });
});
