import type { Preview } from "../preview";
import type { ChessOptions } from "./game";
import { shapeOf, sideOf } from "./shapes";

const TITLES = {
  dragon: { en: "Dragon chess", uk: "Драконячі шахи", ru: "Драконьи шахматы", vi: "Cờ vua rồng" },
  classic: { en: "Classic chess", uk: "Класичні шахи", ru: "Классические шахматы", vi: "Cờ vua" },
};

const INKS = [
  { fill: 0xfffaf0, outline: 0x2a1c11 },
  { fill: 0x51443a, outline: 0x120c07 },
] as const;

export const chessPreview: Preview<ChessOptions> = {
  title: ({ variant }, language) => TITLES[variant][language],
  lightCell: 0xf0dab0,
  darkCell: 0xb78d5f,
  shapes: (letter) => [{ ...shapeOf(letter), ...INKS[sideOf(letter)] }],
};
