import type { Preview } from "../preview";
import { shapesOf } from "./shapes";

export const chessPreview: Preview = {
  lightCell: 0xf0dab0,
  darkCell: 0xb78d5f,
  shapes: shapesOf,
};
