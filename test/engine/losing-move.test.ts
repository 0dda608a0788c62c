import { expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { isLosingMove } from "../../web/analysis/judgement";
import { words } from "../support/games";
import { marksInUnevenGame, reviewOf } from "../support/reviews";
import { searcherFor } from "./players";

const LONG = { tags: ["long"] };
const CLASSIC = { game: "chess", options: { variant: "classic" } };
const CLONE = { game: "clone", options: GAMES.clone.defaults };

async function remarksOn(setting, text, nodes?) {
  const moves = words(text);
  const { remarks } = await reviewOf({ start: null, ...setting, moves }, nodes);
  return remarks.map((remark) => ({ ...remark, move: moves[remark.ply] }));
}

test("a move that allows mate is marked, even a rook down", async () => {
  const start = "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30";
  const remarks = await remarksOn({ ...CLASSIC, start }, "g8h8 a1a8", 5000);
  expect(remarks).toMatchObject([{ move: "g8h8", judgement: "blunder" }]);
});

test("a loss beyond a move's horizon is traced back to it", LONG, async () => {
  const remarks = await remarksOn(CLONE, "b9 i9 b9c7 h8 c7d5 a1c3 a10c8 e6 j1h1 d5f3");
  expect(remarks.findLast(({ appraisal }) => isLosingMove(appraisal))?.move).toBe("a10c8");
});

test("in a lost position, the move advised is a block, whatever was played", async () => {
  const moves = words("f6 h8 a1 h7 l1 i8 a12 h9 l12 j9 a6 g6 l6 f5");
  const game = { game: "caro", options: GAMES.caro.defaults, start: null, moves };
  const { appraisals } = await reviewOf(game, 3000);
  expect(appraisals[12].withBest).toBe(0);
  expect(["f5", "k10"]).toContain(appraisals[12].best);
});

test("no move is marked in a game that was lost by force from the start", async () => {
  const start = "7k/8/5K2/8/8/8/8/6R1 b - - 0 1";
  const remarks = await remarksOn({ ...CLASSIC, start }, "h8h7 g1g2 h7h8 f6f7 h8h7 g2h2", 20_000);
  expect(remarks).toEqual([]);
});

test("wherever the nodes run out, a position with a defence is not called lost", () => {
  // Taking the knight looks best, until the mate on the back rank is seen.
  const setting = { ...CLASSIC, start: "3r2k1/5ppp/8/3N4/8/8/5PPP/4R1K1 b - - 0 1" };
  for (let nodes = 1; nodes <= 60; nodes++) {
    expect(searcherFor(setting).appraise("d8d5", { nodes }).withBest).toBeGreaterThan(0);
  }
});

test("in Clone, a jump that takes nothing counts as a defence", () => {
  const start = "x9/10/10/10/10/3x6/6o3/10/1x1x6/2x1x5 o 4 7";
  const appraisal = searcherFor({ ...CLONE, start }).appraise("g4e3", { nodes: 4000 });
  expect(isLosingMove(appraisal)).toBe(true);
});

test("in Clone, a win is not proven while such a jump escapes it", () => {
  const start = "x9/10/10/10/10/3x6/6o3/10/1o8/2x1xx4 x 3 7";
  const { withPlayed } = searcherFor({ ...CLONE, start }).appraise("f1d2", { nodes: 4000 });
  expect(withPlayed).toBeLessThan(1);
});

// For speed, this searches far fewer nodes than the page does. The benchmark uses the page's limit.
test.for(Object.keys(GAMES))(
  "level 1 is shown how it lost to level 4 at %s",
  LONG,
  async (game) => {
    for (const seed of [1, 2]) {
      const marks = await marksInUnevenGame({ game, options: GAMES[game].defaults }, seed, 500);
      expect(marks.winner).toBeLessThan(marks.loser);
    }
  },
);
