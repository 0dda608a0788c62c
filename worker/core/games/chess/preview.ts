import type { Preview } from "../preview";
import { shapeOf, sideOf } from "./shapes";

const INKS = [
  { fill: 0xfffaf0, outline: 0x2a1c11 },
  { fill: 0x51443a, outline: 0x120c07 },
] as const;

export const chessPreview: Preview = {
  lightCell: 0xf0dab0,
  darkCell: 0xb78d5f,
  shapes: (letter) => [{ ...shapeOf(letter), ...INKS[sideOf(letter)] }],
};
