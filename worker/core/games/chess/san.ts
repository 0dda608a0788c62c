import { fileName, fileOf, makeCell, rankName, rankOf } from "../cell";
import { movesOf } from "../mechanics";
import type { ChessBoard } from "./board";
import { CASTLES, fromOf, promotionOf, toOf } from "./move";
import { kindLetter, PAWN } from "./pieces";

/** Standard algebraic notation for a legal move: `De3`, `R10a5`, `b10=D+`, `O-O`. */
export function makeSan(board: ChessBoard, move: number): string {
  return describe(board, move) + checkSign(board, move);
}

const capital = (piece: number) => kindLetter(piece).toUpperCase();

function describe(board: ChessBoard, move: number): string {
  const from = fromOf(move);
  const to = toOf(move);
  if (move & CASTLES) return to > from ? "O-O" : "O-O-O";

  const piece = board.pieceAt(from);
  const captures = board.isCapture(move);
  const arrival = (captures ? "x" : "") + makeCell(to);
  if (!(piece & PAWN)) return capital(piece) + disambiguation(board, move) + arrival;

  const promotion = promotionOf(move) ? `=${capital(promotionOf(move))}` : "";
  return (captures ? fileName(fileOf(from)) : "") + arrival + promotion;
}

function disambiguation(board: ChessBoard, move: number): string {
  const from = fromOf(move);
  const rivals = movesOf(board)
    .filter((rival) => toOf(rival) === toOf(move))
    .map(fromOf)
    .filter((cell) => cell !== from && board.pieceAt(cell) === board.pieceAt(from));
  if (rivals.length === 0) return "";
  if (rivals.every((cell) => fileOf(cell) !== fileOf(from))) return fileName(fileOf(from));
  if (rivals.every((cell) => rankOf(cell) !== rankOf(from))) return rankName(rankOf(from));
  return makeCell(from);
}

function checkSign(board: ChessBoard, move: number): string {
  board.make(move);
  let sign = "";
  if (board.inCheck()) sign = movesOf(board).length > 0 ? "+" : "#";
  board.unmake(move);
  return sign;
}
