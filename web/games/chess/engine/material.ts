// What the pieces are worth, and what the captures on one cell win.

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
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { firstSeen, GOERS, STEPS } from "./geometry";

/** In the order in which the weights list them. */
export const KINDS_IN_ORDER = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, DRAGON, KING];

/** A table by kind, in which an empty cell has 0. */
function byKind(values: readonly number[]): Int32Array {
  const table = new Int32Array(KIND + 1);
  for (const [index, kind] of KINDS_IN_ORDER.entries()) table[kind] = values[index]!;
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

/** Whether a move loses more than `slack`, once both sides have captured on its cell while it pays. */
export function losesExchange(board: ChessBoard, move: number, slack = 0): boolean {
  const { pieces } = board;
  const from = fromOf(move);
  const piece = pieces[from]!;
  const gain = gainOf(board, move) + slack;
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
    const step = STEPS[index]!;
    const needed = colour | GOERS[index]!;
    const isKing = index < 8 && pieces[cell + step] === (colour | KING);
    const from = index < 8 ? firstSeen(pieces, cell, step) : cell + step;
    const piece = pieces[from]!;
    if ((isKing || (piece & needed) === needed) && WORTHS[piece & KIND]! < least) {
      cheapest = from;
      least = WORTHS[piece & KIND]!;
    }
  }
  return cheapest;
}

/** The richest victim first, by the least piece. */
export const captureRank = (board: ChessBoard, move: number): number =>
  gainOf(board, move) * 8 - ORDINALS[board.pieces[fromOf(move)]! & KIND]!;
