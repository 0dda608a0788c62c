import {
  faChessBishop,
  faChessKing,
  faChessKnight,
  faChessPawn,
  faChessQueen,
  faChessRook,
  faDragon,
} from "@fortawesome/free-solid-svg-icons";
import type { Side } from "#core/sides";
import type { KindLetter } from "./pieces";

/** Each icon, and how much of a cell's height it fills. */
const SHAPES = {
  p: [faChessPawn, 0.58],
  n: [faChessKnight, 0.72],
  b: [faChessBishop, 0.75],
  r: [faChessRook, 0.71],
  q: [faChessQueen, 0.77],
  d: [faDragon, 0.68],
  k: [faChessKing, 0.77],
} as const;

/** The share of a cell left under every piece, so that all stand level. */
const FOOT = 0.11;

export const kindOf = (letter: string) => letter.toLowerCase() as KindLetter;
export const sideOf = (letter: string): Side => (letter === kindOf(letter) ? 1 : 0);

/** A piece's outline, and the square around it that is its cell: left, top and width. */
export function shapeOf(letter: string) {
  const [{ icon }, share] = SHAPES[kindOf(letter)];
  const [width, height, , , path] = icon;
  const cell = height / share;
  return {
    path: String(path),
    box: [(width - cell) / 2, height - cell * (1 - FOOT), cell] as const,
  };
}
