import { other, type Side } from "#core/sides";
import { type Cell, isDark } from "../cell";
import { movesOf } from "../mechanics";
import { FIFTY_MOVES } from "../position";
import type { GameOutcome, GameState } from "../rules";
import type { ChessBoard } from "./board";
import { repetitionKey } from "./fen";
import { BISHOP, colourOf, DRAGON, KIND, KING, KNIGHT, QUEEN, ROOK } from "./pieces";

export type ChessEnding =
  "checkmate" | "stalemate" | "insufficient-material" | "fifty-moves" | "repetition";

const draw = (reason: ChessEnding): GameOutcome => ({ winner: null, reason });

export function outcome(board: ChessBoard, state: GameState): GameOutcome | null {
  if (movesOf(board).length === 0) {
    return board.inCheck() ? { winner: other(board.side), reason: "checkmate" } : draw("stalemate");
  }
  if (!couldMate(board, 0) && !couldMate(board, 1)) return draw("insufficient-material");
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

/** Whether any run of legal moves could end with this side giving mate, judged by material. */
export function couldMate(board: ChessBoard, side: Side): boolean {
  const kindAt = (cell: Cell) => board.pieceAt(cell) & KIND;
  const menOf = (owner: Side) =>
    board.cells.filter((cell) => board.pieceAt(cell) & colourOf(owner) && kindAt(cell) !== KING);
  const [first, ...others] = menOf(side);
  if (first === undefined) return false;

  // A lone knight, or bishops on one colour, need the king hemmed in by a piece that cannot
  // then take or block the attacker.
  const hemmers = menOf(other(side));
  if (kindAt(first) === KNIGHT && others.length === 0) {
    return hemmers.some((cell) => kindAt(cell) !== QUEEN && kindAt(cell) !== DRAGON);
  }
  const isLikeBishop = (cell: Cell) => kindAt(cell) === BISHOP && isDark(cell) === isDark(first);
  if (![first, ...others].every(isLikeBishop)) return true;
  return hemmers.some((cell) => !(kindAt(cell) & ROOK) && !isLikeBishop(cell));
}
