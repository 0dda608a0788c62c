import { encode } from "fast-png";
import { cellsOf, fileOf, isDark, rankOf } from "#core/games/cell";
import { asWorn, placementOf } from "#core/games/position";
import type { Colour, Preview } from "#core/games/preview";
import { PREVIEWS, rulesFor } from "#core/games/registry";
import type { Match } from "#core/match/match";
import type { Mark } from "#core/sides";
import { FULL, maskOf } from "./mask";

/** The shape that chat apps show whole. The board is in the middle, for those that crop to a square. */
export const PICTURE_WIDTH = 600;
export const PICTURE_HEIGHT = 315;

const LARGEST_FIELD = 290;
const FRAME = 7;
const TABLE = 0xf4ede1;
const WALNUT = 0x6f4527;

export interface Pictured extends Pick<Match, "game" | "options"> {
  readonly position: string;
  readonly firstMark: Mark;
}

/** A PNG of the board. */
export function boardPicture({ game, options, position, firstMark }: Pictured): Uint8Array {
  const preview = PREVIEWS[game];
  const { size } = rulesFor({ game, options });
  const cellSize = Math.floor(LARGEST_FIELD / size);
  const field = cellSize * size;
  const left = Math.floor((PICTURE_WIDTH - field) / 2);
  const top = Math.floor((PICTURE_HEIGHT - field) / 2);

  const image = new PaletteImage(PICTURE_WIDTH, PICTURE_HEIGHT, TABLE);
  image.fillSquare(left - FRAME, top - FRAME, field + 2 * FRAME, WALNUT);
  const pieces = placementOf(position);
  const tiles = new Map<string, Uint8Array>();
  for (const cell of cellsOf(size)) {
    const letter = asWorn(pieces.get(cell) ?? "", firstMark);
    const ground = isDark(cell) ? preview.darkCell : preview.lightCell;
    const key = `${letter} ${ground}`;
    const tile = tiles.get(key) ?? tileOf(image, preview, letter, ground, cellSize);
    tiles.set(key, tile);
    const row = size - 1 - rankOf(cell);
    image.paste(left + fileOf(cell) * cellSize, top + row * cellSize, cellSize, tile);
  }
  return image.encode();
}

function tileOf(
  image: PaletteImage,
  preview: Preview,
  letter: string,
  ground: Colour,
  size: number,
) {
  const colours = new Uint32Array(size * size).fill(ground);
  if (preview.gridLine !== undefined) {
    colours.fill(preview.gridLine, -size);
    for (let row = 1; row <= size; row++) colours[row * size - 1] = preview.gridLine;
  }
  for (const shape of letter ? preview.shapes(letter) : []) {
    paint(colours, maskOf(shape, size), shape.colour);
  }
  const tile = new Uint8Array(colours.length);
  for (let pixel = 0; pixel < tile.length; pixel++) {
    // Most pixels are like the one before.
    const isSame = pixel > 0 && colours[pixel] === colours[pixel - 1];
    tile[pixel] = isSame ? (tile[pixel - 1] ?? 0) : image.indexOf(colours[pixel] ?? ground);
  }
  return tile;
}

function paint(colours: Uint32Array, coverage: Uint8Array, colour: Colour): void {
  for (let pixel = 0; pixel < colours.length; pixel++) {
    const share = coverage[pixel];
    if (share)
      colours[pixel] = share === FULL ? colour : mix(colours[pixel] ?? 0, colour, share / FULL);
  }
}

function mix(under: Colour, over: Colour, share: number): Colour {
  const channel = (mask: number) => ((under & mask) * (1 - share) + (over & mask) * share) & mask;
  return channel(0xff0000) | channel(0xff00) | channel(0xff);
}

const MOST_COLOURS = 256;

/** One byte a pixel, which keeps drawing and deflating to a few milliseconds. */
class PaletteImage {
  private readonly pixels: Uint8Array;
  private readonly palette = new Map<Colour, number>();

  constructor(
    private readonly width: number,
    private readonly height: number,
    background: Colour,
  ) {
    this.pixels = new Uint8Array(width * height);
    this.indexOf(background);
  }

  indexOf(colour: Colour): number {
    const known = this.palette.get(colour);
    if (known !== undefined) return known;
    if (this.palette.size === MOST_COLOURS) throw new Error("The picture has too many colours.");
    this.palette.set(colour, this.palette.size);
    return this.palette.size - 1;
  }

  fillSquare(left: number, top: number, size: number, colour: Colour): void {
    const index = this.indexOf(colour);
    for (let y = top; y < top + size; y++) {
      this.pixels.fill(index, this.offsetOf(left, y), this.offsetOf(left + size, y));
    }
  }

  /** `tile` is a square of palette indexes. */
  paste(left: number, top: number, size: number, tile: Uint8Array): void {
    for (let y = 0; y < size; y++) {
      this.pixels.set(tile.subarray(y * size, (y + 1) * size), this.offsetOf(left, top + y));
    }
  }

  encode(): Uint8Array {
    const { width, height, pixels: data } = this;
    const palette = [...this.palette.keys()].map((rgb) => [
      rgb >> 16,
      (rgb >> 8) & 0xff,
      rgb & 0xff,
    ]);
    return encode({ width, height, data, channels: 1, palette });
  }

  private offsetOf(x: number, y: number): number {
    return y * this.width + x;
  }
}
