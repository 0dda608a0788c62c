import type { ChessOptions } from "../../../worker/core/games/chess/game";
import { translator } from "../../i18n/translator";
import type { Lesson } from "../face";

const t = translator({
  "dragon.heading": "The dragon",
  "dragon.text": "It slides along diagonals like a bishop, or leaps like a knight, as you choose.",
  "knight.heading": "The pieces",
  "knight.text":
    "Rooks slide straight, bishops diagonally and the queen both ways. The king takes one step. Only the knight leaps.",
  "pawn.heading": "Pawns",
  "pawn.text": (isDragon: boolean) =>
    `A pawn goes one cell forward, or up to ${isDragon ? "three" : "two"} on its first move, and takes diagonally. On the last rank it becomes a queen, ${isDragon ? "dragon, " : ""}rook, bishop or knight.`,
  "passant.heading": "En passant",
  "passant.text":
    "Straight after a pawn’s long first move, an enemy pawn can take it on any cell that it passed over.",
  "castling.heading": "Castling",
  "castling.text": (isDragon: boolean) =>
    `Move the king ${isDragon ? "three" : "two"} cells towards a rook, or onto it. Neither may have moved, and the king may not start in, cross or reach a check.`,
  "endings.heading": "How it ends",
  "endings.text":
    "Checkmate wins. Stalemate, too few pieces, the same position three times, or fifty moves each with no capture or pawn move is a draw.",
});

const DRAGON_DIAGRAMS = {
  piece: { size: 7, start: "7k2/10/10/10/10/10/3D6/10/10/9K w", picked: "d4" },
  pawn: { size: 5, start: "9k/10/10/10/10/10/10/3n6/2P7/9K w", picked: "c2" },
  passant: { size: 5, start: "9k/10/10/10/10/10/3p6/10/2P7/9K w", moves: ["c2c5"], picked: "d4" },
  castling: { size: 10, start: "5k4/10/10/10/10/10/10/10/4PPP3/R4K3R w KQ", picked: "f1" },
};

const CLASSIC_DIAGRAMS = {
  piece: { size: 5, start: "7k/8/8/8/8/2N5/8/7K w", picked: "c3" },
  pawn: { size: 5, start: "7k/8/8/8/8/3n4/2P5/7K w", picked: "c2" },
  passant: { size: 5, start: "7k/8/8/8/3p4/8/2P5/7K w", moves: ["c2c4"], picked: "d4" },
  castling: { size: 8, start: "4k3/8/8/8/8/8/3PPP2/R3K2R w KQ", picked: "e1" },
};

export function lessons({ variant }: ChessOptions): Lesson[] {
  const isDragon = variant === "dragon";
  const diagrams = isDragon ? DRAGON_DIAGRAMS : CLASSIC_DIAGRAMS;
  const piece = isDragon ? "dragon" : "knight";
  return [
    { heading: t(`${piece}.heading`), text: t(`${piece}.text`), diagram: diagrams.piece },
    { heading: t("pawn.heading"), text: t("pawn.text", isDragon), diagram: diagrams.pawn },
    { heading: t("passant.heading"), text: t("passant.text"), diagram: diagrams.passant },
    {
      heading: t("castling.heading"),
      text: t("castling.text", isDragon),
      diagram: diagrams.castling,
    },
    { heading: t("endings.heading"), text: t("endings.text") },
  ];
}
