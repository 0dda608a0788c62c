import { circle, type Preview } from "../preview";

const CROSS = "M28 19L50 41L72 19L81 28L59 50L81 72L72 81L50 59L28 81L19 72L41 50L19 28Z";

export const caroPreview: Preview = {
  lightCell: 0xfdfaf1,
  darkCell: 0xfdfaf1,
  gridLine: 0xc2d0d9,
  shapes: (letter) => [
    letter === "x"
      ? { path: CROSS, fill: 0x1e4c9c }
      : { path: circle(50, 50, 33) + circle(50, 50, 21), fill: 0xc2321f },
  ],
};
