// Reads a move in SAN, long algebraic notation or UCI.

import { fileName, fileOf, makeCell, rankName, rankOf } from "../cell";
import type { MoveProblem } from "../format";
import type { ChessBoard } from "./board";
import { CASTLES, fromOf, promotionOf, toOf } from "./move";
import { kindLetter } from "./pieces";

const CASTLING = /^[O0]-?[O0](-?[O0])?[+#]*$/i;
// In lower case, b and d are files and not pieces.
const MOVE =
  /^([PNBRQDKnrqk])?([a-j])?(10|[1-9])?[-x:×]?([a-j](?:10|[1-9]))[=/]?([NBRQDnbrqd])?(?:e\.?p)?[+#]*$/;
const FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟";

export function findMove(text: string, legal: Int32Array, board: ChessBoard): number | MoveProblem {
  const fits = castlingTest(text) ?? moveTest(withLetters(text), board);
  if (!fits) return "unreadable-move";
  let found: number | undefined;
  for (const move of legal) {
    if (!fits(move)) continue;
    if (found !== undefined) return "ambiguous-move";
    found = move;
  }
  return found ?? "illegal-move";
}

type Test = (move: number) => boolean;

const withLetters = (text: string) =>
  text.replace(/[♔-♟]/g, (figurine) => "KQRBNP".charAt(FIGURINES.indexOf(figurine) % 6));

function castlingTest(text: string): Test | null {
  const parts = CASTLING.exec(text);
  if (!parts) return null;
  const isLong = parts[1] !== undefined;
  return (move) => (move & CASTLES) !== 0 && isLong === toOf(move) < fromOf(move);
}

function moveTest(text: string, board: ChessBoard): Test | null {
  const [, letter, file, rank, target, promotion] = MOVE.exec(text) ?? [];
  if (!target) return null;
  const namesSource = file !== undefined && rank !== undefined;
  // With no letter it is a pawn, unless the source cell says which piece, as in UCI.
  const kind = letter?.toLowerCase() ?? (namesSource ? undefined : "p");
  const sourceFile = file ?? (kind === "p" ? target.charAt(0) : undefined);
  return (move) => {
    if (makeCell(toOf(move)) !== target) return false;
    const from = fromOf(move);
    return (
      (!kind || kind === kindLetter(board.pieceAt(from))) &&
      (!sourceFile || sourceFile === fileName(fileOf(from))) &&
      (!rank || rank === rankName(rankOf(from))) &&
      (!promotion || promotion.toLowerCase() === kindLetter(promotionOf(move))) &&
      (namesSource || !(move & CASTLES))
    );
  };
}
