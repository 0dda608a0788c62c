// The search that all the games share. It sees a game only through `Searchable`.
//
// `deepen` does iterative deepening: it searches the root to depth 1, then 2, and so on until its
// budget is spent. Each iteration orders its moves by what the earlier ones left in the
// transposition table and the history tables.
//
// `AlphaBeta` is a principal variation search in negamax form. Three of its methods call each
// other:
// - `scoreNode` tries to settle a position without searching its moves;
// - `scoreMoves` loops over the moves, and prunes or reduces the unpromising ones;
// - `scoreMove` makes one move, and calls `scoreNode` on the position after it.
//
// `depth` is the number of plies left to the horizon, and `ply` the number played since the root.
// Any change to the order or the pruning of moves shows in `npm run bench:bots -- signature`.

import { Budget } from "./budget";
import {
  INFINITE,
  isLoss,
  isProven,
  MAX_PLY,
  type Pruning,
  pliesToEnd,
  type Searchable,
  TACTICAL,
  UNKNOWN,
} from "./evaluator";
import { MovePicker } from "./move-picker";
import { LOWER_BOUND, NO_MOVE, TranspositionTable, UPPER_BOUND } from "./transpositions";

/** Reverse futility pruning and razoring apply only this close to the horizon. */
const MAX_REVERSE_FUTILITY_DEPTH = 5;
const MAX_RAZORING_DEPTH = 2;
/** A move is pruned once it ranks `depth` plus this many `rankStep`s below the best quiet move. */
const RANK_PRUNING_STEPS = 2;

const LOGARITHMS = Float64Array.from({ length: 64 }, (_, index) => Math.log(index || 1));

/** A move at the root. `bias` is added to its score, so that a weaker level can misjudge it. */
export interface RootMove {
  readonly move: number;
  readonly bias: number;
}

/** `moves` must not be empty. */
export const rootMovesOf = (moves: readonly number[], bias = () => 0) =>
  moves.map((move) => ({ move, bias: bias() })) as [RootMove, ...RootMove[]];

export interface SearchResult {
  readonly move: number;
  readonly score: number;
  /** The greatest depth at which that move was searched to the end. */
  readonly depth: number;
  /**
   * Whether every move is proven to lose. After an unfinished iteration, a losing score shows only
   * that this move does.
   */
  readonly isLost: boolean;
}

type RootResult = Omit<SearchResult, "isLost">;

/** Searches one ply deeper each time, until it reaches `maxDepth` or the budget is spent. */
export function deepen(
  search: AlphaBeta,
  rootMoves: readonly [RootMove, ...RootMove[]],
  maxDepth: number,
): SearchResult {
  const ranked = [...rootMoves];
  let result: RootResult = { move: rootMoves[0].move, score: 0, depth: 0 };
  let isLost = false;
  for (let depth = 1; depth <= maxDepth && !search.budget.isSpent; depth++) {
    result = searchRoot(search, ranked, depth, result.score) ?? result;
    isLost = isLoss(result.score) && (isLost || !search.budget.isSpent);
    // A deeper search could find no quicker win.
    if (isProven(result.score) && depth > pliesToEnd(result.score) + 2) break;
  }
  return { ...result, isLost };
}

/**
 * Runs one iteration, and moves each new best move to the front of `ranked`. The previous best move
 * is searched first, so even an unfinished iteration improves on the one before it.
 */
function searchRoot(
  search: AlphaBeta,
  ranked: RootMove[],
  depth: number,
  expected: number,
): RootResult | null {
  let result: RootResult | null = null;
  let best = -INFINITE;
  for (const [tried, { move, bias }] of [...ranked].entries()) {
    const alpha = isProven(best) ? best : best - bias;
    const reduction = Math.max(search.reductionFor(depth, tried) - 1, 0);
    const score =
      tried === 0
        ? search.scoreWithAspiration(move, depth, expected)
        : search.scoreMove(move, depth, alpha, INFINITE, 0, reduction);
    if (search.budget.isSpent) break;
    if (score <= alpha) continue;
    best = isProven(score) ? score : score + bias;
    result = { move, score, depth };
    ranked.unshift(...ranked.splice(tried, 1));
  }
  return result;
}

/** Searches to a given depth. Its transposition table and history carry over to later searches. */
export class AlphaBeta {
  budget = new Budget({});
  /**
   * Whether to try a game's last resorts before calling a position lost. That makes a proven loss
   * certain but costs nodes, so a review does it and play does not.
   */
  triesLastResorts = false;
  readonly table = new TranspositionTable();

  private readonly picker: MovePicker;
  /** The static evaluation of each position on the current line, by ply, or UNKNOWN. */
  private readonly evaluations = new Int32Array(MAX_PLY).fill(UNKNOWN);

  constructor(
    private readonly position: Searchable,
    private readonly pruning: Pruning,
  ) {
    this.picker = new MovePicker(position);
  }

  /**
   * Returns the score of a move, which is exact if it lies between `alpha` and `beta`.
   *
   * A node's first move has a `reduction` of -1, and is searched with the full window. Later moves
   * are expected to be worse, so they get a null window, at first `reduction` plies shallower. They
   * are searched again at the full depth, and then with the full window, only if they beat alpha.
   */
  scoreMove(move: number, depth: number, alpha: number, beta: number, ply: number, reduction = -1) {
    const { position } = this;
    this.picker.history.recordMove(ply, position.historyIndex(move));
    position.make(move);
    let score = alpha + 1;
    if (reduction > 0 && depth > 1) {
      const reducedDepth = Math.max(depth - 1 - reduction, 0);
      score = -this.scoreNode(reducedDepth, -alpha - 1, -alpha, ply + 1, true);
    }
    if (score > alpha && reduction >= 0) {
      score = -this.scoreNode(depth - 1, -alpha - 1, -alpha, ply + 1, true);
    }
    if (reduction < 0 || (score > alpha && score < beta)) {
      score = -this.scoreNode(depth - 1, -beta, -alpha, ply + 1, true);
    }
    position.unmake(move);
    return score;
  }

  /**
   * The exact score of a root move. It first tries a narrow window around `expected`, which cuts
   * off more, and widens the side on which the score falls.
   */
  scoreWithAspiration(move: number, depth: number, expected: number): number {
    if (depth <= 4 || isProven(expected))
      return this.scoreMove(move, depth, -INFINITE, INFINITE, 0);
    let delta = (this.position.futilityMargin() >> 1) + 1;
    let alpha = expected - delta;
    let beta = expected + delta;
    for (;;) {
      const score = this.scoreMove(move, depth, alpha, beta, 0);
      if (this.budget.isSpent || (score > alpha && score < beta)) return score;
      delta *= 2;
      if (score <= alpha) alpha = isProven(score) ? -INFINITE : score - delta;
      else beta = isProven(score) ? INFINITE : score + delta;
    }
  }

  /**
   * Late move reduction: how many plies shallower to search a quiet move that comes after `tried`
   * others.
   */
  reductionFor(depth: number, tried: number): number {
    const lateness = LOGARITHMS[Math.min(depth, 63)]! * LOGARITHMS[Math.min(tried, 63)]!;
    return (this.pruning.baseReduction + lateness * this.pruning.reduction) | 0;
  }

  private scoreNode(
    plies: number,
    alpha: number,
    beta: number,
    ply: number,
    mayNullMove: boolean,
  ): number {
    const { position, budget, table } = this;
    // Step 1. Stop if the budget is spent, or if the score needs no search.
    if (!budget.spend()) return 0;
    const known = position.knownScore(ply);
    if (known !== UNKNOWN) return known;
    if (ply >= MAX_PLY) return position.evaluate();

    // Step 2. Extend the search after a new threat. At the horizon, go on to the quiescence search.
    const isThreatened = position.isThreatened();
    const isExtended = isThreatened && (position.isNewThreat?.() ?? true);
    const depth = isExtended ? Math.max(plies, 0) + 1 : plies;
    if (depth <= 0) return position.quiesce(alpha, beta, ply, budget);

    // Step 3. Use the transposition table's score, except on the principal variation.
    const isPvNode = beta - alpha > 1;
    table.probe(position, ply);
    const hashMove = table.move;
    if (!isPvNode && table.depth >= depth && table.isOutside(alpha, beta)) return table.score;

    // Step 4. Evaluate the position, unless it is under threat.
    const evaluation = isThreatened ? UNKNOWN : position.evaluate();
    this.evaluations[ply] = evaluation;
    if (!isPvNode && !isThreatened && !isProven(beta)) {
      // A score from the table, however shallow, is a better estimate than the evaluation.
      const prefersTableScore = !isProven(table.score) && table.isOutside(evaluation, evaluation);
      const estimate = prefersTableScore ? table.score : evaluation;
      // Step 5. Reverse futility pruning: the estimate is too far above beta to fall below it.
      const margin = position.futilityMargin();
      const fall = (depth - (this.isImproving(ply) ? 0.5 : 0)) * margin;
      if (depth <= MAX_REVERSE_FUTILITY_DEPTH && estimate - fall >= beta)
        return (estimate + beta) >> 1;
      // Step 6. Razoring: it is too far below alpha for anything but a tactic to help.
      if (depth <= MAX_RAZORING_DEPTH && estimate + 1.5 * depth * margin < alpha) {
        return position.quiesce(alpha, beta, ply, budget);
      }
      // Step 7. Null move pruning.
      if (estimate >= beta && mayNullMove && depth > 1 && this.nullMoveCutsOff(depth, beta, ply)) {
        return beta;
      }
    }
    // Step 8. Search the moves. With no hash move they are in a poor order, so it pays to go less
    // deep first, and let the next iteration start from what that finds.
    const isUnexplored = hashMove === NO_MOVE && depth > 2 && !isThreatened;
    return this.scoreMoves(
      isUnexplored ? depth - 1 : depth,
      alpha,
      beta,
      ply,
      hashMove,
      isThreatened,
    );
  }

  /** Whether the side to move stands better than it did on its last turn. */
  private isImproving(ply: number): boolean {
    const before = ply < 2 ? UNKNOWN : this.evaluations[ply - 2]!;
    return before === UNKNOWN || this.evaluations[ply]! > before;
  }

  /** If the side to move still reaches beta after passing, a real move almost surely would too. */
  private nullMoveCutsOff(depth: number, beta: number, ply: number): boolean {
    if (!this.position.makeNullMove?.()) return false;
    this.picker.history.recordMove(ply, NO_MOVE);
    const score = -this.scoreNode(depth - 4 - (depth >> 2), -beta, 1 - beta, ply + 1, false);
    this.position.unmakeNullMove?.();
    return score >= beta;
  }

  private scoreMoves(
    depth: number,
    originalAlpha: number,
    beta: number,
    ply: number,
    hashMove: number,
    isThreatened: boolean,
  ): number {
    const { position, picker } = this;
    const moveCount = this.moveCountFor(depth, originalAlpha, ply);
    const pvBonus = beta - originalAlpha > 1 ? 1 : 0;

    let alpha = originalAlpha;
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    let topRank = -TACTICAL;
    picker.begin(ply, hashMove);
    for (let tried = 0; ; tried++) {
      const move = picker.next(ply, this.triesLastResorts && isLoss(best));
      if (move === NO_MOVE) break;
      let reduction = 0;
      if (isThreatened) {
        // No answer to a threat is pruned, but the first is usually the best.
        reduction = picker.rank < TACTICAL ? 2 : 1;
      } else if (picker.rank < TACTICAL) {
        topRank = Math.max(topRank, picker.rank);
        const steps = ((topRank - picker.rank) / this.pruning.rankStep) | 0;
        if (moveCount < INFINITE && !isProven(best)) {
          if (tried >= moveCount || steps >= depth + RANK_PRUNING_STEPS) break;
          if (position.losesMaterial?.(move, depth)) continue;
        }
        reduction = Math.max(this.reductionFor(depth, tried) + steps - pvBonus, 0);
      }
      const score = this.scoreMove(move, depth, alpha, beta, ply, tried === 0 ? -1 : reduction);
      if (this.budget.isSpent) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (score >= beta) {
        picker.updateHistory(ply, depth);
        break;
      }
    }
    if (best === -INFINITE) return position.scoreWithNoMove(ply);
    const bound = (best > originalAlpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    this.table.store(position, bestMove, best, bound, depth, ply);
    return best;
  }

  /**
   * How many moves a node tries before it prunes the remaining quiet ones. INFINITE turns pruning
   * off.
   */
  private moveCountFor(depth: number, alpha: number, ply: number): number {
    const evaluation = this.evaluations[ply]!;
    const { maxDepth, moveCount } = this.pruning;
    if (evaluation === UNKNOWN || depth > maxDepth) return INFINITE;
    // Futility pruning: the evaluation is too far below alpha for a quiet move to reach it.
    if (evaluation + (depth + 2) * this.position.futilityMargin() <= alpha) return 1;
    return ((moveCount * (depth * depth + 2)) / (this.isImproving(ply) ? 3 : 5)) | 0;
  }
}
