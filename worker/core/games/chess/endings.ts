import { isDark } from "../cell";
import { movesOf } from "../engine";
import { FIFTY_MOVES } from "../position";
import { type GameOutcome, type GameState, other } from "../rules";
import type { ChessBoard } from "./board";
import { repetitionKey } from "./fen";
import { BISHOP, EMPTY, KIND, KING, KNIGHT } from "./pieces";

export type ChessEnding =
  "checkmate" | "stalemate" | "insufficient-material" | "fifty-moves" | "repetition";

const draw = (reason: ChessEnding): GameOutcome => ({ winner: null, reason });

export function outcome(board: ChessBoard, state: GameState): GameOutcome | null {
  if (movesOf(board).length === 0) {
    return board.inCheck() ? { winner: other(board.side), reason: "checkmate" } : draw("stalemate");
  }
  if (hasInsufficientMaterial(board)) return draw("insufficient-material");
  if (board.quietPlies >= FIFTY_MOVES) return draw("fifty-moves");
  const key = repetitionKey(state.position);
  const timesBefore = state.earlier.filter((earlier) => earlier === key).length;
  return timesBefore >= 2 ? draw("repetition") : null;
}

/**
 * No position from before a capture or a pawn move can come again. Past fifty moves that draw
 * is found first, so the list never needs to be longer.
 */
export function remember(before: GameState, board: ChessBoard): readonly string[] {
  if (board.quietPlies === 0 || board.quietPlies >= FIFTY_MOVES) return [];
  return [...before.earlier, repetitionKey(before.position)];
}

function hasInsufficientMaterial(board: ChessBoard): boolean {
  const kindAt = (cell: number) => board.pieceAt(cell) & KIND;
  const men = board.cells.filter((cell) => kindAt(cell) !== EMPTY && kindAt(cell) !== KING);
  if (men.length === 1 && men.every((cell) => kindAt(cell) === KNIGHT)) return true;
  const cellColours = new Set(men.map(isDark));
  return cellColours.size <= 1 && men.every((cell) => kindAt(cell) === BISHOP);
}
