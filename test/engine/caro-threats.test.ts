import { expect, test } from "vitest";
import { WINNING_RULES } from "#core/games/caro/board";
import { makeCell } from "#core/games/cell";
import { movesOf } from "#core/games/mechanics";
import { Budget } from "../../web/engine/budget";
import { pliesToEnd, winAt } from "../../web/engine/evaluator";
import { evaluator } from "../../web/games/caro/engine/evaluator";
import puzzles from "../fixtures/caro-puzzles.json" with { type: "json" };
import { boardAfter, searcherAfter, selfPlay } from "../support/caro-games";
import { PlainSolver } from "../support/caro-solver";
import { words } from "../support/games";

function foresee(options, moves, nodes) {
  const board = boardAfter(options, moves);
  const { moves: cells, score } = evaluator
    .searchable(board, options)
    .presearch(movesOf(board), new Budget({ nodes }));
  return { kept: cells.map(makeCell), score };
}

/** The positions from which the last few moves of a careless game were made. */
function endings(options, seeds) {
  const searcher = searcherAfter(options, []);
  return seeds.flatMap((seed) => {
    const game = selfPlay(searcher, options, 2, 300, seed);
    return [5, 7, 9, 11].map((back) => game.slice(0, -back));
  });
}

test.each(WINNING_RULES)("under %s, a claimed win holds against every legal defence", (rule) => {
  const options = { size: 9, rule };
  const lengths = [];
  for (const moves of endings(options, [1, 2, 3, 4, 5, 6, 7, 8])) {
    const { kept, score } = foresee(options, moves, 2000);
    if (!(score > 0)) continue;
    const solver = new PlainSolver(options, moves, { everyDefence: true });
    expect(solver.winsWith(kept[0], pliesToEnd(score)), moves.join(" ")).toBe(true);
    lengths.push(pliesToEnd(score));
  }
  expect(lengths.filter((plies) => plies >= 7).length).toBeGreaterThan(0);
});

test("a counter-four puts a double three's win off by two plies", () => {
  const options = { size: 12, rule: "freestyle" };
  const winsIn = (moves) => pliesToEnd(foresee(options, words(moves), 1000).score ?? 0);
  expect(winsIn("e6 b2 f6 b10 g7 l1 g8 l12 d1 a12")).toBe(5);
  // Here the defender has a four to make, at d5 or d6.
  expect(winsIn("e6 d2 f6 d3 g7 d4 g8 l12 d1 a12")).toBe(7);
});

test("the moves that allow a forced win are dropped, and only those", () => {
  const options = { size: 9, rule: "freestyle" };
  const moves = words("c4 c5 d4 d5 e6 f6 e7");
  const { kept } = foresee(options, moves, 20_000);
  const legal = movesOf(boardAfter(options, moves)).map(makeCell);
  const loses = (move) => new PlainSolver(options, [...moves, move]).shortestWin(11) !== null;
  expect(kept).toEqual(legal.filter((move) => !loses(move)));
  expect(kept.length).toBeLessThan(20);
});

test("at least half of the puzzles cannot be won by fours alone", () => {
  const needThrees = ({ options, moves }) =>
    !new PlainSolver(options, words(moves), { foursOnly: true }).winsWithin(Infinity);
  expect(puzzles.map(needThrees)).toEqual(puzzles.map(({ needsThrees }) => needsThrees));
  expect(puzzles.filter(needThrees).length).toBeGreaterThanOrEqual(puzzles.length / 2);
});

test.each(puzzles)(
  "a forced win of $plies plies is found and carried through: $options",
  ({ options, moves: text, plies }) => {
    const moves = words(text);
    const [attacker, defender] = [searcherAfter(options, moves), searcherAfter(options, moves)];
    const { move, score } = attacker.analyse({ nodes: 300_000 });
    expect(score).toBe(winAt(plies));
    expect(new PlainSolver(options, moves).winsWith(move, plies)).toBe(true);

    // From here on it has too few nodes to find the win again, and must remember it.
    const end = moves.length + plies;
    const side = moves.length % 2;
    while (moves.length < end && boardAfter(options, moves).winner === null) {
      const [searcher, nodes] = moves.length % 2 === side ? [attacker, 10] : [defender, 200];
      moves.push(searcher.follow(moves).choose(5, { nodes }, 1));
    }
    expect(boardAfter(options, moves).winner).toBe(side);
  },
);
