import { describe, expect, test } from "vitest";
import { boardOf } from "#core/games/mechanics";
import { winAt } from "../../web/engine/evaluator";
import { LEVELS } from "../../web/engine/levels";
import { evaluator } from "../../web/games/clone/engine/evaluator";
import { searcherFor } from "./players";

describe.each([1, 2])("at reach %i", (reach) => {
  const options = { size: 7, reach };
  const searcherAt = (start) => searcherFor({ game: "clone", options, start });
  const evaluate = (position) =>
    evaluator.searchable(boardOf(evaluator.mechanics(options), position), options).evaluate();

  test("a hole among one's own pieces counts against them, if the enemy can reach it", () => {
    const withHoleAt = (rank) => `ooooooo/ooooooo/${rank.join("/")} o`;
    const full = "xxxxxxx";
    const inReach = withHoleAt([full, "xxx1xxx", full, full, full]);
    const outOfReach = withHoleAt([full, full, full, "xxx1xxx", full]);
    expect(evaluate(inReach)).toBeGreaterThan(evaluate(outOfReach) + 200);
  });

  test("of three jumps to one cell, it makes the one that leaves the safer hole", () => {
    // c2, c3 and g4 can reach e4, but a hole at c2 or c3 would let b4 in among the others.
    const start = "-------/-------/ooooooo/oooo1ox/xxx----/xxx----/xxx---- x";
    expect(searcherAt(start).analyse({ nodes: 6 }).move).toBe("g4e4");
  });

  test("every level takes the last enemy piece", () => {
    const searcher = searcherAt("7/7/7/3o3/7/7/x6 x");
    for (const level of LEVELS) {
      const move = searcher.choose(level, { nodes: 200 }, 1);
      expect(searcherAt("7/7/7/3o3/7/7/x6 x").follow([move]).hasMove()).toBe(false);
    }
  });

  test("with no move, it passes", () => {
    const searcher = searcherAt("7/7/7/7/ooo4/ooo4/xoo4 x");
    expect(searcher.choose(5, { nodes: 100 }, 1)).toBe("0000");
  });

  test("when ahead, it fills the last cell", () => {
    const searcher = searcherAt("ooooooo/ooooooo/ooooooo/xxx1xxx/xxxxxxx/xxxxxxx/xxxxxxx x");
    expect(searcher.analyse({ nodes: 500 })).toMatchObject({ move: "d4", score: winAt(1) });
  });
});
