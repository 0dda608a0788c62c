import puzzles from "../../../test/fixtures/caro-puzzles.json" with { type: "json" };
import { searcherAfter } from "../../../test/support/caro-games";
import { PlainSolver } from "../../../test/support/caro-solver";
import { words } from "../../../test/support/games";

/** A puzzle is solved if, by the plain solver, the move chosen still wins within its plies. */
export function caroPuzzles(ms: number) {
  const attempts = puzzles.map((puzzle) => attempt(puzzle, ms));
  return {
    solved: attempts.filter(({ isSolved }) => isSolved).length,
    total: attempts.length,
    needThrees: attempts.filter(({ needsThrees }) => needsThrees).length,
    slowestMs: Math.max(...attempts.map(({ tookMs }) => tookMs)),
  };
}

function attempt({ options, moves: text, plies }, ms) {
  const moves = words(text);
  const searcher = searcherAfter(options, moves);
  const startedAt = performance.now();
  const move = searcher.choose(5, { ms }, 1);
  const tookMs = performance.now() - startedAt;

  const solver = new PlainSolver(options, moves);
  if (solver.winsWithin(plies - 2)) throw new Error(`There is a shorter win after ${text}.`);
  return {
    tookMs,
    isSolved: solver.winsWith(move, plies),
    needsThrees: !new PlainSolver(options, moves, { foursOnly: true }).winsWithin(Infinity),
  };
}
