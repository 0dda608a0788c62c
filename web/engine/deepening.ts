import type { AlphaBeta } from "./alpha-beta";
import { BEYOND, isProven, pliesToEnd } from "./scores";

/** A move at the root. `bias` is added to its score, so that a weaker level can misjudge it. */
export interface Candidate {
  readonly move: number;
  readonly bias: number;
}

export interface Finding {
  readonly move: number;
  readonly score: number;
  /** The greatest depth at which that move was searched to the end. */
  readonly depth: number;
}

/** Searches one ply deeper each time, until `deepest` or the end of the search's budget. */
export function deepen(
  search: AlphaBeta,
  candidates: readonly [Candidate, ...Candidate[]],
  deepest: number,
): Finding {
  const ranked = [...candidates];
  let finding: Finding = { move: candidates[0].move, score: 0, depth: 0 };
  for (let depth = 1; depth <= deepest && !search.budget.isSpent; depth++) {
    finding = searchRoot(search, ranked, depth, finding.score) ?? finding;
    // Deeper than this, no quicker win could be found.
    if (isProven(finding.score) && depth > pliesToEnd(finding.score) + 2) break;
  }
  return finding;
}

/**
 * Brings each new best move to the front. The last depth's best is searched first, so even an
 * unfinished pass is worth more than the one before it.
 */
function searchRoot(
  search: AlphaBeta,
  ranked: Candidate[],
  depth: number,
  expected: number,
): Finding | null {
  let finding: Finding | null = null;
  let best = -BEYOND;
  for (const [tried, { move, bias }] of [...ranked].entries()) {
    const alpha = isProven(best) ? best : best - bias;
    const reduction = Math.max(search.reductionFor(depth, tried) - 1, 0);
    const score =
      tried === 0
        ? search.scoreNear(move, depth, expected)
        : search.scoreMove(move, depth, alpha, BEYOND, 0, reduction);
    if (search.budget.isSpent) break;
    if (score <= alpha) continue;
    best = isProven(score) ? score : score + bias;
    finding = { move, score, depth };
    ranked.unshift(...ranked.splice(tried, 1));
  }
  return finding;
}
