import { MAX_MOVES } from "#core/games/mechanics";
import type { Budget } from "../../../engine/budget";
import { lossAt, MAX_PLY } from "../../../engine/evaluator";
import type { Captures } from "./captures";
import type { Evaluation } from "./evaluation";
import { captureRank, gainOf, losesExchange } from "./material";
import type { TrackedBoard } from "./tracked-board";

/** The most that a capture is taken to do for a position, beyond what it takes. */
const DELTA_MARGIN = 90;

/** The moves at each ply. One list serves every board, since a search runs to its end at once. */
const moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES);

/** Plays out captures, so that no position is judged in the middle of an exchange. */
export class Quiescence {
  constructor(
    private readonly tracked: TrackedBoard,
    private readonly evaluation: Evaluation,
    private readonly captures: Captures,
  ) {}

  score(alpha: number, beta: number, ply: number, budget: Budget): number {
    const { tracked } = this;
    const { board, isChecked } = tracked;
    if (ply >= MAX_PLY) return this.evaluation.score();
    const standPat = isChecked ? lossAt(ply) : this.evaluation.score();
    if (standPat >= beta) return standPat;

    const start = ply * MAX_MOVES;
    const end = isChecked
      ? board.generate(moves, start)
      : this.captures.generate(moves, start, alpha - standPat - DELTA_MARGIN);
    let best = standPat;
    for (let index = start; index < end && best < beta && budget.spend(); index++) {
      const move = this.takeBest(index, end);
      const hasEscaped = isChecked && best > lossAt(MAX_PLY);
      if (hasEscaped && (!gainOf(board, move) || losesExchange(board, move))) continue;
      tracked.make(move);
      const score = -this.score(-beta, -Math.max(alpha, best), ply + 1, budget);
      tracked.unmake(move);
      best = Math.max(best, score);
    }
    return best;
  }

  private takeBest(first: number, end: number): number {
    const { board } = this.tracked;
    let best = first;
    for (let index = first + 1; index < end; index++) {
      if (captureRank(board, moves[index]!) > captureRank(board, moves[best]!)) best = index;
    }
    const move = moves[best]!;
    moves[best] = moves[first]!;
    return move;
  }
}
