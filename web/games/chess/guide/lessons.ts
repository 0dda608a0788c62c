import type { ChessOptions } from "#core/games/chess/game";
import { t } from "../../../locales";
import type { Lesson } from "../../face";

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
    {
      heading: t(`chess.help.${piece}.heading`),
      text: t(`chess.help.${piece}.text`),
      diagram: diagrams.piece,
    },
    {
      heading: t("chess.help.pawn.heading"),
      text: t("chess.help.pawn.text", isDragon),
      diagram: diagrams.pawn,
    },
    {
      heading: t("chess.help.passant.heading"),
      text: t("chess.help.passant.text"),
      diagram: diagrams.passant,
    },
    {
      heading: t("chess.help.castling.heading"),
      text: t("chess.help.castling.text", isDragon),
      diagram: diagrams.castling,
    },
    { heading: t("chess.help.endings.heading"), text: t("chess.help.endings.text") },
  ];
}
