// What can be told at a glance about a move that takes nothing, to try the likely ones first.
import { type Cell, ROW } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { fromOf, toOf } from "#core/games/chess/move";
import {
  colourOf,
  EMPTY,
  forwardOf,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  sliderOf,
} from "#core/games/chess/pieces";
import { VARIANTS } from "#core/games/chess/variants";
import { other } from "#core/sides";
import { TACTICAL } from "../../../engine/searchable";
import { losesExchange } from "./exchange";

const RISKY_CHECK = 6000;
const PAWN_THREAT = 16_000;

/** By the way from one cell to another, plus MIDDLE: the kind that goes that way, and its step. */
const MIDDLE = 16 * ROW;
const KINDS_BY_OFFSET = new Uint8Array(2 * MIDDLE);
const STEPS_BY_OFFSET = new Int8Array(2 * MIDDLE);
for (const [index, step] of KING_STEPS.entries()) {
  for (let length = 1; length < VARIANTS.dragon.size; length++) {
    KINDS_BY_OFFSET[MIDDLE + length * step] = sliderOf(index);
    STEPS_BY_OFFSET[MIDDLE + length * step] = step;
  }
}
for (const leap of KNIGHT_STEPS) {
  KINDS_BY_OFFSET[MIDDLE + leap] = KNIGHT;
  STEPS_BY_OFFSET[MIDDLE + leap] = leap;
}

/** Up for a check or for stepping away from a pawn's attack, and down for stepping into one. */
export function quietRank(board: ChessBoard, move: number): number {
  const from = fromOf(move);
  const to = toOf(move);
  const piece = board.pieces[from]!;
  if (piece & PAWN) return pawnChecksFrom(board, to) ? TACTICAL : 0;
  if (isAttackedByPawn(board, to)) return -PAWN_THREAT;
  if (checksFrom(board, piece, to)) return losesExchange(board, move) ? RISKY_CHECK : TACTICAL;
  return isAttackedByPawn(board, from) ? PAWN_THREAT : 0;
}

function isAttackedByPawn({ pieces, side }: ChessBoard, cell: Cell): boolean {
  const pawn = colourOf(other(side)) | PAWN;
  const ahead = cell + forwardOf(side);
  return pieces[ahead - 1] === pawn || pieces[ahead + 1] === pawn;
}

const pawnChecksFrom = ({ kings, side }: ChessBoard, cell: Cell): boolean =>
  Math.abs(kings[other(side)] - cell - forwardOf(side)) === 1;

function checksFrom({ pieces, kings, side }: ChessBoard, piece: number, cell: Cell): boolean {
  const king = kings[other(side)];
  if (!(KINDS_BY_OFFSET[MIDDLE + king - cell]! & piece)) return false;
  const step = STEPS_BY_OFFSET[MIDDLE + king - cell]!;
  let seen = cell + step;
  while (pieces[seen] === EMPTY) seen += step;
  return seen === king;
}
