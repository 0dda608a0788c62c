import type { Clues, FileFormat } from "../format";
import type { ChessBoard } from "./board";
import { findMove } from "./find-move";
import { type ChessOptions, chessMechanics } from "./game";
import { VARIANTS, type VariantName } from "./variants";

/** The name by which Fairy-Stockfish is told of dragon chess. */
const DRAGON = "dragon10";

function variantsFor({ variant, position }: Clues): VariantName[] {
  if (/^(standard|normal|classic(al)?)(chess)?$/.test(variant)) return ["classic"];
  if (variant === DRAGON) return ["dragon"];
  // "dragon" alone is also the name of other games, which the position or the moves then show.
  if (!/^(|chess|fromposition|dragon(chess)?)$/.test(variant)) return [];
  if (!position) return variant.startsWith("dragon") ? ["dragon"] : ["classic", "dragon"];
  const isChess = /k/i.test(position.placement) || /^[wb]$/.test(position.fields[0] ?? "");
  if (!isChess && !variant) return [];
  return [position.size > VARIANTS.classic.size ? "dragon" : "classic"];
}

export const chessFormat: FileFormat<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  findMove,
  pgn: {
    players: ["White", "Black"],
    claims: ["repetition"],
    guess: (clues) => variantsFor(clues).map((variant) => ({ variant })),
    tagsOf: ({ variant }) => (variant === "dragon" ? [["Variant", DRAGON]] : []),
  },
};
