import type { AlphaBeta } from "./alpha-beta";
import { BEYOND, isProven, pliesToEnd } from "./scores";

/** A move at the root. `bias` is added to its score, so that a weaker level can misjudge it. */
export interface RootMove {
  readonly move: number;
  readonly bias: number;
}

export interface SearchResult {
  readonly move: number;
  readonly score: number;
  /** The greatest depth at which that move was searched to the end. */
  readonly depth: number;
}

/** Searches one ply deeper each time, until `deepest` or the end of the search's budget. */
export function deepen(
  search: AlphaBeta,
  rootMoves: readonly [RootMove, ...RootMove[]],
  deepest: number,
): SearchResult {
  const ranked = [...rootMoves];
  let result: SearchResult = { move: rootMoves[0].move, score: 0, depth: 0 };
  for (let depth = 1; depth <= deepest && !search.budget.isSpent; depth++) {
    result = searchRoot(search, ranked, depth, result.score) ?? result;
    // Deeper than this, no quicker win could be found.
    if (isProven(result.score) && depth > pliesToEnd(result.score) + 2) break;
  }
  return result;
}

/**
 * Brings each new best move to the front. The last depth's best is searched first, so even an
 * unfinished pass is worth more than the one before it.
 */
function searchRoot(
  search: AlphaBeta,
  ranked: RootMove[],
  depth: number,
  expected: number,
): SearchResult | null {
  let result: SearchResult | null = null;
  let best = -BEYOND;
  for (const [tried, { move, bias }] of [...ranked].entries()) {
    const alpha = isProven(best) ? best : best - bias;
    const reduction = Math.max(search.reductionFor(depth, tried) - 1, 0);
    const score =
      tried === 0
        ? search.scoreWithAspiration(move, depth, expected)
        : search.scoreMove(move, depth, alpha, BEYOND, 0, reduction);
    if (search.budget.isSpent) break;
    if (score <= alpha) continue;
    best = isProven(score) ? score : score + bias;
    result = { move, score, depth };
    ranked.unshift(...ranked.splice(tried, 1));
  }
  return result;
}
