import { type Cell, distance, fileOf } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { colourOf, EMPTY, forwardOf, PAWN } from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { AT, type EvalInfo } from "./survey";

/** By the steps that a pawn has left to promote. */
const NEARNESS = Float64Array.from({ length: 10 }, (_, steps) => 0.6 ** (steps - 1));

export function countPawn(info: EvalInfo, side: Side, cell: Cell, sign: number): void {
  const { board, counts, pawnRanks } = info;
  const { pieces } = board;
  const own = pawnRanks[side];
  const enemy = pawnRanks[other(side)];
  const pawn = colourOf(side) | PAWN;
  const behind = cell - forwardOf(side);
  const column = cell & 31;
  const row = cell >> 5;
  const ahead = side === 0 ? -2 << row : (1 << row) - 1;

  if (own[column]! & ahead) counts[AT.doubled]! += sign;
  else if (!((enemy[column - 1]! | enemy[column]! | enemy[column + 1]!) & ahead)) {
    countPassedPawn(board, counts, side, cell, sign);
  }
  if (!(own[column - 1]! | own[column + 1]!)) counts[AT.isolated]! += sign;
  if (pieces[behind - 1] === pawn || pieces[behind + 1] === pawn) counts[AT.supported]! += sign;
  if (pieces[cell + 1] === pawn) counts[AT.abreast]! += sign;
  counts[AT.centralPawnAdvance]! += sign * info.geometry.pawnSpace[side][cell]!;
}

function countPassedPawn(
  board: ChessBoard,
  counts: Float64Array,
  side: Side,
  cell: Cell,
  sign: number,
): void {
  const stop = cell + forwardOf(side);
  const stepsLeft = board.variant.size - 1 - board.rankFrom(side, cell);
  const nearness = sign * NEARNESS[stepsLeft]!;
  counts[AT.passed]! += sign;
  counts[AT.passedNearness]! += nearness;
  if (board.pieces[stop] !== EMPTY) counts[AT.passedBlocked]! += nearness;
  counts[AT.passedOwnKing]! += nearness * (distance(board.kings[side], stop) - 3);
  counts[AT.passedEnemyKing]! += nearness * (distance(board.kings[other(side)], stop) - 3);
}

/** The pawns on the king's file and those beside it. */
export function countShelter(
  { board, counts, pawnRanks }: EvalInfo,
  side: Side,
  sign: number,
): void {
  const king = board.kings[side];
  const forward = forwardOf(side);
  const pawn = colourOf(side) | PAWN;
  const file = fileOf(king);
  const middle = king + (file === 0 ? 1 : file === board.variant.size - 1 ? -1 : 0);
  for (let cell = middle - 1; cell <= middle + 1; cell++) {
    if (board.pieces[cell + forward] === pawn) counts[AT.shieldClose]! += sign;
    else if (board.pieces[cell + 2 * forward] === pawn) counts[AT.shieldFar]! += sign;
    else if (!pawnRanks[side][cell & 31]) counts[AT.kingOpenFile]! += sign;
  }
  if ((board.castlingRights >> (2 * side)) & 3) counts[AT.mayCastle]! += sign;
}
