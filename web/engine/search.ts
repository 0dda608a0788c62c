// Iterative deepening at the root, over an alpha-beta search that knows no game.

import { Budget } from "./budget";
import {
  BEYOND,
  isLoss,
  isProven,
  MAX_PLY,
  type Pruning,
  pliesToEnd,
  type Searchable,
  UNKNOWN,
} from "./evaluator";
import { MoveOrder } from "./move-order";
import { LOWER_BOUND, NO_MOVE, TranspositionTable, UPPER_BOUND } from "./transpositions";

/** Up to this far from the horizon, an estimate is trusted to give up moves or whole nodes. */
const SHALLOW = 4;

const LOGARITHMS = Float64Array.from({ length: 64 }, (_, index) => Math.log(index || 1));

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
  /** Every move is proven to lose. After an unfinished pass, the score says so only of this one. */
  readonly isLost: boolean;
}

type RootResult = Omit<SearchResult, "isLost">;

/** Searches one ply deeper each time, until `deepest` or the end of the search's budget. */
export function deepen(
  search: AlphaBeta,
  rootMoves: readonly [RootMove, ...RootMove[]],
  deepest: number,
): SearchResult {
  const ranked = [...rootMoves];
  let result: RootResult = { move: rootMoves[0].move, score: 0, depth: 0 };
  let isLost = false;
  for (let depth = 1; depth <= deepest && !search.budget.isSpent; depth++) {
    result = searchRoot(search, ranked, depth, result.score) ?? result;
    isLost = isLoss(result.score) && (isLost || !search.budget.isSpent);
    // Deeper than this, no quicker win could be found.
    if (isProven(result.score) && depth > pliesToEnd(result.score) + 2) break;
  }
  return { ...result, isLost };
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
): RootResult | null {
  let result: RootResult | null = null;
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

/** A search to a given depth. What it learns is kept for the next. */
export class AlphaBeta {
  budget = new Budget({});
  /** Makes a proven loss certain, at a cost in nodes. A review needs that, and play does not. */
  triesLastResorts = false;
  readonly table = new TranspositionTable();

  private readonly order: MoveOrder;

  constructor(
    private readonly position: Searchable,
    private readonly pruning: Pruning,
  ) {
    this.order = new MoveOrder(position);
  }

  /**
   * The score of a move, exact if it is inside the window. Every move but the first is expected
   * to fail, and is first asked only whether it does, at less depth if `reduction` says so.
   */
  scoreMove(move: number, depth: number, alpha: number, beta: number, ply: number, reduction = -1) {
    const { position } = this;
    this.order.notePlayed(ply, move);
    position.make(move);
    let score = alpha + 1;
    if (reduction > 0 && !position.isUrgent()) {
      score = -this.score(Math.max(depth - 1 - reduction, 1), -alpha - 1, -alpha, ply + 1, true);
    }
    if (score > alpha && reduction >= 0) {
      score = -this.score(depth - 1, -alpha - 1, -alpha, ply + 1, true);
    }
    if (reduction < 0 || (score > alpha && score < beta)) {
      score = -this.score(depth - 1, -beta, -alpha, ply + 1, true);
    }
    position.unmake(move);
    return score;
  }

  /** The exact score of a move at the root, sought first in a narrow window, which cuts more. */
  scoreWithAspiration(move: number, depth: number, expected: number): number {
    if (depth > SHALLOW && !isProven(expected)) {
      const slack = this.pruning.margin >> 1;
      const score = this.scoreMove(move, depth, expected - slack, expected + slack, 0);
      if (Math.abs(score - expected) < slack) return score;
    }
    return this.scoreMove(move, depth, -BEYOND, BEYOND, 0);
  }

  /** How many plies to take off for a quiet move, after so many others. */
  reductionFor(depth: number, tried: number): number {
    if (depth < 3) return 0;
    const lateness = LOGARITHMS[Math.min(depth, 63)]! * LOGARITHMS[Math.min(tried, 63)]!;
    return (lateness * this.pruning.reduction) | 0;
  }

  private score(
    plies: number,
    alpha: number,
    beta: number,
    ply: number,
    mayNullMove: boolean,
  ): number {
    const { position, budget } = this;
    if (!budget.spend()) return 0;
    const known = position.knownScore(ply);
    if (known !== UNKNOWN) return known;
    if (ply >= MAX_PLY) return position.evaluate();

    const isUrgent = position.isUrgent();
    const depth = isUrgent ? Math.max(plies, 0) + 1 : plies;
    if (depth <= 0) return position.quiesce(alpha, beta, ply, budget);

    // The line that is expected to be played is never scored without a search.
    const isPvNode = beta - alpha > 1;
    const stored = isPvNode ? UNKNOWN : this.table.scoreFor(position, depth, alpha, beta, ply);
    if (stored !== UNKNOWN) return stored;
    const seeksProof = (alpha > 0 && isProven(alpha)) || (beta < 0 && isProven(beta));
    const estimate = isUrgent || seeksProof ? UNKNOWN : position.evaluate();
    if (!isPvNode && estimate !== UNKNOWN && estimate >= beta) {
      if (depth <= SHALLOW && estimate - depth * this.pruning.margin >= beta) return estimate;
      if (mayNullMove && depth > 1 && this.nullMoveCutsOff(depth, beta, ply)) return beta;
    }
    return this.scoreMoves(depth, alpha, beta, ply, estimate, isUrgent);
  }

  /** If two moves in a row do not help the opponent, one will not. */
  private nullMoveCutsOff(depth: number, beta: number, ply: number): boolean {
    if (!this.position.makeNullMove?.()) return false;
    this.order.notePlayed(ply, NO_MOVE);
    const score = -this.score(depth - 4 - (depth >> 2), -beta, 1 - beta, ply + 1, false);
    this.position.unmakeNullMove?.();
    return score >= beta;
  }

  private scoreMoves(
    plies: number,
    floor: number,
    beta: number,
    ply: number,
    estimate: number,
    isUrgent: boolean,
  ): number {
    const { position, order, table } = this;
    const hashMove = table.moveFor(position);
    const listed = order.list(ply, hashMove);
    if (listed === 0) return position.scoreWithNoMove(ply);
    // A deep node that no shallower search found a move for is seldom important.
    const depth = hashMove === NO_MOVE && plies > SHALLOW ? plies - 1 : plies;
    const width = this.widthFor(depth, floor, estimate);
    const leeway = beta - floor > 1 ? 1 : 0;

    let count = listed;
    let alpha = floor;
    let best = -BEYOND;
    let bestMove = NO_MOVE;
    for (let tried = 0; tried < count; tried++) {
      const move = order.next(ply, tried, count);
      const isQuiet = !isUrgent && !order.isTactical(ply, tried);
      const mayPrune = isQuiet && !isProven(best);
      if (mayPrune && tried >= width) break;
      if (mayPrune && width < BEYOND && position.losesMaterial?.(move)) continue;
      const reduction = isQuiet ? Math.max(this.reductionFor(depth, tried) - leeway, 0) : 0;
      const score = this.scoreMove(move, depth, alpha, beta, ply, tried === 0 ? -1 : reduction);
      if (this.budget.isSpent) return 0;
      best = Math.max(best, score);
      if (this.triesLastResorts && tried === listed - 1 && isLoss(best)) {
        count = order.addLastResorts(ply, listed);
      }
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta) {
        order.learn(ply, tried, depth);
        break;
      }
    }
    const bound = (best > floor ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    table.store(position, bestMove, best, bound, depth, ply);
    return best;
  }

  /** After this many moves, only tactical ones are tried. */
  private widthFor(depth: number, alpha: number, estimate: number): number {
    if (estimate === UNKNOWN || depth > SHALLOW) return BEYOND;
    const { margin, width } = this.pruning;
    const isHopeless = estimate + (depth + 1) * margin <= alpha;
    return isHopeless ? 1 : (width * (depth * depth + 2)) / 3;
  }
}
