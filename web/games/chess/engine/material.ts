// What the pieces are worth, and what captures win: on one cell, and over the whole board.

import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { EN_PASSANT, fromOf, promotionOf, toOf } from "#core/games/chess/move";
import {
  BISHOP,
  colourOf,
  DRAGON,
  EMPTY,
  forwardOf,
  KIND,
  KING,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  QUEEN,
  ROOK,
  sliderOf,
} from "#core/games/chess/pieces";
import { MAX_MOVES } from "#core/games/mechanics";
import { other, type Side } from "#core/sides";
import type { Budget } from "../../../engine/budget";
import { lossAt, MAX_PLY } from "../../../engine/evaluator";
import type { HashedBoard } from "./hashed-board";

/** In the order in which the weights list them. */
const KINDS = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, DRAGON, KING];

/** A table by kind, in which an empty cell has 0. */
function byKind(values: readonly number[]): Int32Array {
  const table = new Int32Array(KIND + 1);
  for (const [index, kind] of KINDS.entries()) table[kind] = values[index]!;
  return table;
}

export const ORDINALS = byKind([0, 1, 2, 3, 4, 5, 6]);

/** Round figures, for judging exchanges. */
export const WORTHS = byKind([100, 320, 340, 530, 1000, 850, 20_000]);

// Static exchange evaluation: the captures on one cell, worked out with no search.

const NO_ATTACKER = 0;

/** What a move wins at once, by capture and promotion. */
export function gainOf({ pieces }: ChessBoard, move: number): number {
  const victim = move & EN_PASSANT ? PAWN : pieces[toOf(move)]! & KIND;
  return WORTHS[victim]! + WORTHS[promotionOf(move)]!;
}

/** Whether a move loses material once both sides have captured on its cell for as long as it pays. */
export function losesExchange(board: ChessBoard, move: number): boolean {
  const { pieces } = board;
  const from = fromOf(move);
  const piece = pieces[from]!;
  const gain = gainOf(board, move);
  const stake = WORTHS[promotionOf(move) || piece & KIND]!;
  if (piece & KING || (gain >= stake && !promotionOf(move))) return false;
  pieces[from] = EMPTY;
  const lost = winnings(pieces, toOf(move), other(board.side), stake);
  pieces[from] = piece;
  return lost > gain;
}

/** What a side gains by taking a piece worth `stake`, or nothing if it had better not. */
function winnings(pieces: Uint8Array, cell: Cell, side: Side, stake: number): number {
  const from = cheapestAttacker(pieces, cell, side);
  if (from === NO_ATTACKER) return 0;
  const piece = pieces[from]!;
  pieces[from] = EMPTY;
  const lost = winnings(pieces, cell, other(side), WORTHS[piece & KIND]!);
  pieces[from] = piece;
  return Math.max(stake - lost, 0);
}

function cheapestAttacker(pieces: Uint8Array, cell: Cell, side: Side): Cell {
  const colour = colourOf(side);
  const behind = cell - forwardOf(side);
  if (pieces[behind - 1] === (colour | PAWN)) return behind - 1;
  if (pieces[behind + 1] === (colour | PAWN)) return behind + 1;

  let cheapest = NO_ATTACKER;
  let least = WORTHS[KING]! + 1;
  for (let index = 0; index < 16; index++) {
    const step = index < 8 ? KING_STEPS[index]! : KNIGHT_STEPS[index - 8]!;
    const needed = colour | (index < 8 ? sliderOf(index) : KNIGHT);
    let from = cell + step;
    const isKing = index < 8 && pieces[from] === (colour | KING);
    if (index < 8) while (pieces[from] === EMPTY) from += step;
    const piece = pieces[from]!;
    if ((isKing || (piece & needed) === needed) && WORTHS[piece & KIND]! < least) {
      cheapest = from;
      least = WORTHS[piece & KIND]!;
    }
  }
  return cheapest;
}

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
