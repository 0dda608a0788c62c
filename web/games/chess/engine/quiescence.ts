import type { ChessBoard } from "#core/games/chess/board";
import { fromOf, promotionOf } from "#core/games/chess/move";
import { KIND, QUEEN } from "#core/games/chess/pieces";
import { MAX_MOVES } from "#core/games/mechanics";
import type { Budget } from "../../../engine/budget";
import { lossAt, MAX_PLY } from "../../../engine/scores";
import { gainOf, losesExchange } from "./exchange";
import { ORDINALS } from "./kinds";
import type { HashedBoard } from "./trail";

/** The most that a capture is taken to do for a position, beyond what it takes. */
const DELTA_MARGIN = 180;

/** The moves at each ply. One list serves every board, since a search runs to its end at once. */
const moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES);

/** The richest victim first, by the least piece. */
export const captureRank = (board: ChessBoard, move: number): number =>
  gainOf(board, move) * 8 - ORDINALS[board.pieces[fromOf(move)]! & KIND]!;

/** Plays out captures, so that no position is judged in the middle of an exchange. */
export class Quiescence {
  constructor(
    private readonly board: ChessBoard,
    private readonly hashed: HashedBoard,
    private readonly evaluate: () => number,
  ) {}

  score(alpha: number, beta: number, ply: number, budget: Budget, isChecked: boolean): number {
    const { board, hashed } = this;
    if (ply >= MAX_PLY) return this.evaluate();
    const standPat = isChecked ? lossAt(ply) : this.evaluate();
    if (standPat >= beta) return standPat;

    const start = ply * MAX_MOVES;
    const all = board.generate(moves, start);
    if (all === start) return isChecked ? standPat : 0;
    const end = isChecked ? all : this.keepGains(start, all, alpha - standPat - DELTA_MARGIN);
    let best = standPat;
    for (let index = start; index < end && best < beta && budget.spend(); index++) {
      const move = this.takeBest(index, end);
      const hasEscaped = best > lossAt(MAX_PLY);
      if (hasEscaped && (!gainOf(board, move) || losesExchange(board, move))) continue;
      hashed.make(move);
      const score = -this.score(-beta, -Math.max(alpha, best), ply + 1, budget, board.inCheck());
      hashed.unmake(move);
      best = Math.max(best, score);
    }
    return best;
  }

  private keepGains(start: number, all: number, needed: number): number {
    const { board } = this;
    const least = Math.max(needed, 1);
    let end = start;
    for (let index = start; index < all; index++) {
      const move = moves[index]!;
      if (gainOf(board, move) >= least && (promotionOf(move) || QUEEN) === QUEEN)
        moves[end++] = move;
    }
    return end;
  }

  private takeBest(first: number, end: number): number {
    const { board } = this;
    let best = first;
    for (let index = first + 1; index < end; index++) {
      if (captureRank(board, moves[index]!) > captureRank(board, moves[best]!)) best = index;
    }
    const move = moves[best]!;
    moves[best] = moves[first]!;
    return move;
  }
}
