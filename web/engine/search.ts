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
  TACTICAL,
  UNKNOWN,
} from "./evaluator";
import { MoveOrder } from "./move-order";
import { LOWER_BOUND, NO_MOVE, TranspositionTable, UPPER_BOUND } from "./transpositions";

/** Up to this far from the horizon, an estimate is trusted to give up moves or whole nodes. */
const SHALLOW = 5;
/** Near the horizon, a move is given up once it ranks this many steps lower than there are plies left. */
const SPARE_STEPS = 2;

const LOGARITHMS = Float64Array.from({ length: 64 }, (_, index) => Math.log(index || 1));

/** A move at the root. `bias` is added to its score, so that a weaker level can misjudge it. */
export interface RootMove {
  readonly move: number;
  readonly bias: number;
}

/** There must be at least one. */
export const rootMovesOf = (moves: readonly number[], bias = () => 0) =>
  moves.map((move) => ({ move, bias: bias() })) as [RootMove, ...RootMove[]];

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
  /** By ply, the evaluation of each position on the line being searched, or UNKNOWN. */
  private readonly evaluations = new Int32Array(MAX_PLY).fill(UNKNOWN);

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
    this.order.history.notePlayed(ply, position.historyIndex(move));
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
    if (depth > 4 && !isProven(expected)) {
      const slack = (this.position.margin() >> 1) + 1;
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
    const { position, budget, table } = this;
    if (!budget.spend()) return 0;
    const known = position.knownScore(ply);
    if (known !== UNKNOWN) return known;
    if (ply >= MAX_PLY) return position.evaluate();

    const isUrgent = position.isUrgent();
    const isExtended = isUrgent && (position.isNewThreat?.() ?? true);
    const depth = isExtended ? Math.max(plies, 0) + 1 : plies;
    if (depth <= 0) return position.quiesce(alpha, beta, ply, budget);

    // The line that is expected to be played is never scored without a search.
    const isPvNode = beta - alpha > 1;
    table.probe(position, ply);
    const hashMove = table.move;
    if (!isPvNode && table.depth >= depth && table.isOutside(alpha, beta)) return table.score;

    const seeksProof = (alpha > 0 && isProven(alpha)) || (beta < 0 && isProven(beta));
    const evaluation = isUrgent || seeksProof ? UNKNOWN : position.evaluate();
    this.evaluations[ply] = evaluation;
    if (!isPvNode && evaluation !== UNKNOWN) {
      // Even a shallow search knows better than the evaluation.
      const isBettered = !isProven(table.score) && table.isOutside(evaluation, evaluation);
      const estimate = isBettered ? table.score : evaluation;
      const doubt = (depth - (this.isImproving(ply) ? 0.5 : 0)) * position.margin();
      if (depth <= SHALLOW && estimate - doubt >= beta) return (estimate + beta) >> 1;
      if (estimate >= beta && mayNullMove && depth > 1 && this.nullMoveCutsOff(depth, beta, ply)) {
        return beta;
      }
    }
    return this.scoreMoves(depth, alpha, beta, ply, hashMove, isUrgent);
  }

  /** Whether the side to move stands better than it did on its last turn. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? UNKNOWN : this.evaluations[ply - 2]!;
    return before === UNKNOWN || this.evaluations[ply]! > before;
  }

  /** If two moves in a row do not help the opponent, one will not. */
  private nullMoveCutsOff(depth: number, beta: number, ply: number): boolean {
    if (!this.position.makeNullMove?.()) return false;
    this.order.history.notePlayed(ply, NO_MOVE);
    const score = -this.score(depth - 4 - (depth >> 2), -beta, 1 - beta, ply + 1, false);
    this.position.unmakeNullMove?.();
    return score >= beta;
  }

  private scoreMoves(
    depth: number,
    floor: number,
    beta: number,
    ply: number,
    hashMove: number,
    isUrgent: boolean,
  ): number {
    const { position, order } = this;
    const width = this.widthFor(depth, floor, ply);
    const leeway = beta - floor > 1 ? 1 : 0;

    let alpha = floor;
    let best = -BEYOND;
    let bestMove = NO_MOVE;
    let topRank = -TACTICAL;
    order.begin(ply, hashMove);
    for (let tried = 0; ; tried++) {
      const move = order.next(ply, this.triesLastResorts && isLoss(best));
      if (move === NO_MOVE) break;
      let reduction = 0;
      if (!isUrgent && order.rank < TACTICAL) {
        topRank = Math.max(topRank, order.rank);
        const steps = ((topRank - order.rank) / this.pruning.rankStep) | 0;
        if (width < BEYOND && !isProven(best)) {
          if (tried >= width || steps >= depth + SPARE_STEPS) break;
          if (position.losesMaterial?.(move, depth)) continue;
        }
        if (depth > 2) reduction = Math.max(this.reductionFor(depth, tried) + steps - leeway, 0);
      }
      const score = this.scoreMove(move, depth, alpha, beta, ply, tried === 0 ? -1 : reduction);
      if (this.budget.isSpent) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta) {
        order.learn(ply, depth);
        break;
      }
    }
    if (best === -BEYOND) return position.scoreWithNoMove(ply);
    const bound = (best > floor ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    this.table.store(position, bestMove, best, bound, depth, ply);
    return best;
  }

  /** After this many moves, only tactical ones are tried. */
  private widthFor(depth: number, alpha: number, ply: number): number {
    const evaluation = this.evaluations[ply]!;
    if (evaluation === UNKNOWN || depth > SHALLOW) return BEYOND;
    const { width } = this.pruning;
    if (evaluation + (depth + 2) * this.position.margin() <= alpha) return 1;
    return ((width * (depth * depth + 2)) / (this.isImproving(ply) ? 3 : 5)) | 0;
  }
}
