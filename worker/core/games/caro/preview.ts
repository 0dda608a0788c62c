import type { Preview, Shape } from "../preview";

const X: Shape = { path: "M26 25Q48 46 75 76M75 23Q52 46 25 76", colour: 0x1e4c9c, lineWidth: 11 };
const O: Shape = {
  path: "M55 22C35 20 21 34 22 52C23 70 37 79 52 78C69 77 79 63 78 47C77 33 65 23 46 25",
  colour: 0xc2321f,
  lineWidth: 11,
};

export const caroPreview: Preview = {
  lightCell: 0xfdfaf1,
  darkCell: 0xfdfaf1,
  gridLine: 0xc2d0d9,
  shapes: (letter) => [letter === "x" ? X : O],
  poster: () => ({ ranks: ["....x", ".oox.", ".oxo.", ".xox.", "x...."], emblems: ["x", "o"] }),
};
