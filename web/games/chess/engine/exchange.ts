import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { EN_PASSANT, fromOf, promotionOf, toOf } from "#core/games/chess/move";
import {
  colourOf,
  EMPTY,
  forwardOf,
  KIND,
  KING,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  sliderOf,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { WORTHS } from "./kinds";

const NONE = 0;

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
  if (from === NONE) return 0;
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

  let cheapest = NONE;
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
