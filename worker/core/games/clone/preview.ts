import { type Colour, circle, type Preview, type Shape } from "../preview";

const EYES: readonly Shape[] = [
  { path: circle(36, 48, 11) + circle(64, 48, 11), colour: 0xffffff },
  { path: circle(37.5, 49, 5.5) + circle(62.5, 49, 5.5), colour: 0x1d1712 },
];
const CAT = "M15 40L14 9L38 19A37 35 0 0 1 62 19L86 9L85 40A37.5 36 0 1 1 15 40Z";

const creature = (body: string, mouth: string, skin: Colour, edge: Colour): Shape[] => [
  { path: body, colour: skin },
  { path: body + mouth, colour: edge, lineWidth: 3.4 },
  ...EYES,
];

const SHAPES: Readonly<Record<string, readonly Shape[]>> = {
  x: creature(circle(50, 50, 38), "M41 69Q50 76 59 69", 0x3583dd, 0x14467f),
  o: creature(CAT, "M40 70Q45 75 50 70Q55 75 60 70", 0xdb4433, 0x7d1a10),
};
const HOLE = [{ path: "M7 7H93V93H7Z", colour: 0x3b2614 }];

export const clonePreview: Preview = {
  lightCell: 0xf0dab0,
  darkCell: 0xf0dab0,
  gridLine: 0xb99c73,
  shapes: (letter) => SHAPES[letter] ?? HOLE,
  poster: () => ({ ranks: ["x..o", "xxo.", ".xoo", "x..o"], emblems: ["x", "o"] }),
};
