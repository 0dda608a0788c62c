import { circle, type Preview, type Shape } from "../preview";

const EYES: readonly Shape[] = [
  { path: circle(36, 48, 11) + circle(64, 48, 11), fill: 0xffffff },
  { path: circle(37.5, 49, 5.5) + circle(62.5, 49, 5.5), fill: 0x1d1712 },
];
const CAT = "M15 40L14 9L38 19A37 35 0 0 1 62 19L86 9L85 40A37.5 36 0 1 1 15 40Z";

const SHAPES: Readonly<Record<string, readonly Shape[]>> = {
  x: [{ path: circle(50, 50, 38), fill: 0x3583dd, outline: 0x14467f }, ...EYES],
  o: [{ path: CAT, fill: 0xdb4433, outline: 0x7d1a10 }, ...EYES],
};
const HOLE = [{ path: "M7 7H93V93H7Z", fill: 0x3b2614 }];

export const clonePreview: Preview = {
  lightCell: 0xf0dab0,
  darkCell: 0xf0dab0,
  gridLine: 0xb99c73,
  shapes: (letter) => SHAPES[letter] ?? HOLE,
};
