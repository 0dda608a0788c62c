import { type Mechanics, rulesOf } from "../mechanics";
import type { Game } from "../rules";
import type { ChessBoard } from "./board";
import { couldMate, outcome, remember } from "./endings";
import { makeFen, parseFen } from "./fen";
import { makeUci } from "./move";
import { makeSan } from "./san";
import { VARIANTS, type VariantName } from "./variants";

export type ChessOptions = { readonly variant: VariantName };

export function chessMechanics(options: ChessOptions): Mechanics<ChessBoard> {
  const variant = VARIANTS[options.variant];
  return {
    size: variant.size,
    marks: "by-side",
    usualStart: variant.start,
    parsePosition: (fen) => parseFen(fen, variant),
    makePosition: makeFen,
    makeMove: makeUci,
    notation: makeSan,
    outcome,
    couldWin: couldMate,
    remember,
  };
}

export const chess: Game<ChessOptions, `chess.title.${VariantName}`> = {
  defaults: { variant: "dragon" },
  allowed: { variant: ["dragon", "classic"] },
  title: ({ variant }) => `chess.title.${variant}`,
  rules: (options) => rulesOf(chessMechanics(options)),
};
