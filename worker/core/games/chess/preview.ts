import type { Preview } from "../preview";
import { shapesOf } from "./shapes";

export const chessPreview: Preview = {
  lightCell: 0xf0dab0,
  darkCell: 0xb78d5f,
  shapes: shapesOf,
  poster: ({ variant }) =>
    variant === "dragon"
      ? { ranks: ["qk.r", "p.d.", ".D.P", "R.KQ"], emblems: ["D", "d"] }
      : { ranks: ["r.k.", ".p.q", "N.P.", ".QKB"], emblems: ["K", "k"] },
};
