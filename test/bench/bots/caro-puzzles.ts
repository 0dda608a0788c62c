import puzzles from "../../fixtures/caro-puzzles.json" with { type: "json" };
import { thinkerAfter } from "../../support/caro-games";
import { PlainSolver } from "../../support/caro-solver";
import { words } from "../../support/games";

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
  const thinker = thinkerAfter(options, moves);
  const startedAt = performance.now();
  const move = thinker.choose(5, { ms }, 1);
  const tookMs = performance.now() - startedAt;

  const solver = new PlainSolver(options, moves);
  if (solver.winsWithin(plies - 2)) throw new Error(`There is a shorter win after ${text}.`);
  return {
    tookMs,
    isSolved: solver.winsWith(move, plies),
    needsThrees: !new PlainSolver(options, moves, { foursOnly: true }).winsWithin(Infinity),
  };
}
