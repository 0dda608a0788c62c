/** 0xRRGGBB. */
export type Colour = number;

/** A filled SVG path. Where it overlaps itself an even number of times, it has a hole. */
export interface Shape {
  readonly path: string;
  /** The square that is its cell: left, top and width. By default 100 wide, from 0. */
  readonly box?: readonly [number, number, number];
  readonly fill: Colour;
  readonly outline?: Colour;
}

/** How a game's board is pictured: in a link's preview, and in a picture that is saved. */
export interface Preview {
  readonly lightCell: Colour;
  readonly darkCell: Colour;
  readonly gridLine?: Colour;
  /** From the back to the front. */
  shapes(letter: string): readonly Shape[];
}

export const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
