import { cellsOf, fileOf, isDark, rankOf } from "#core/games/cell";
import { asWorn, placementOf } from "#core/games/position";
import type { Colour, Preview } from "#core/games/preview";
import { GAMES, PREVIEWS } from "#core/games/registry";
import type { Match } from "#core/match/match";
import { FULL, maskOf } from "./mask";
import { PaletteImage } from "./png";

/** The shape that chat apps show whole. The board is in the middle, for those that crop to a square. */
export const PICTURE_WIDTH = 600;
export const PICTURE_HEIGHT = 315;

const LARGEST_FIELD = 290;
const FRAME = 7;
const TABLE = 0xf4ede1;
const WALNUT = 0x6f4527;

/** A PNG of the board as it stands. */
export function boardPicture({ game, options, round }: Match): Promise<ArrayBuffer> {
  const preview = PREVIEWS[game];
  const { size } = GAMES[game].rules(options);
  const cellSize = Math.floor(LARGEST_FIELD / size);
  const field = cellSize * size;
  const left = Math.floor((PICTURE_WIDTH - field) / 2);
  const top = Math.floor((PICTURE_HEIGHT - field) / 2);

  const image = new PaletteImage(PICTURE_WIDTH, PICTURE_HEIGHT, TABLE);
  image.fillSquare(left - FRAME, top - FRAME, field + 2 * FRAME, WALNUT);
  const pieces = placementOf(round.state.position);
  const tiles = new Map<string, Uint8Array>();
  for (const cell of cellsOf(size)) {
    const letter = asWorn(pieces.get(cell) ?? "", round.firstMark);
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
    const mask = maskOf(shape, size);
    if (shape.outline !== undefined) paint(colours, mask.outline, shape.outline);
    paint(colours, mask.fill, shape.fill);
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
