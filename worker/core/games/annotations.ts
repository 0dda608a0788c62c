// What an annotator adds to a game. It is a flat list in PGN's order, so that no depth of
// variations costs anything to copy, send or walk through.

/**
 * A comment, one of PGN's numbered glyphs, a move of a variation, or a bracket round a variation.
 * A variation stands in place of the move before its bracket.
 */
export type Annotation = { readonly comment: string } | { readonly glyph: number } | string;

export const OPEN = "(";
export const CLOSE = ")";

/** What follows each move of the main line, by its ply. Ply 0 is the start. */
export type Annotations = Readonly<Record<number, readonly Annotation[]>>;

/** The ways that each glyph is written, the usual one first. */
const SIGNS: ReadonlyMap<number, readonly string[]> = new Map([
  [1, ["!"]],
  [2, ["?"]],
  [3, ["!!"]],
  [4, ["??"]],
  [5, ["!?"]],
  [6, ["?!"]],
  [10, ["="]],
  [13, ["∞"]],
  [14, ["⩲", "+=", "+/="]],
  [15, ["⩱", "=+", "=/+"]],
  [16, ["±", "+/-"]],
  [17, ["∓", "-/+"]],
  [18, ["+-"]],
  [19, ["-+"]],
]);

/** "" for a glyph that has no common sign. */
export const makeGlyph = (glyph: number): string => SIGNS.get(glyph)?.[0] ?? "";

export const parseGlyph = (sign: string): number | undefined =>
  [...SIGNS].find(([, signs]) => signs.includes(sign))?.[0];
