// How Clone shows a position to its network.
//
// A cell has four views: the 3×3 squares that have it in one corner. Together they cover the 5×5
// square around it, which is all that a jump or a capture from there can touch. A view is read
// outwards from its cell, so the evaluation is the same however the board is turned or reflected.

import { FIRST_ROW } from "#core/games/clone/board";
import type { Network, Senses } from "../../../engine/network";
import { emptiesIn, moverPiecesIn, opponentPiecesIn, squareOf, WALL } from "./neighbourhoods";

/** A view's code is its square, plus this if the cell is in the square's last column. */
const LEFTWARDS = 1 << 18;
/** The low bit of every cell of a row, and all the bits of five cells. */
const LOW_BITS = 0x55555555;
const FIVE_CELLS = 0x3ff;

// A view's parts are its four 2×2 blocks, and the two 2×3 strips that start at its cell. Each kind
// of part has a range of numbers. A strip with a wall in it is too rare to learn, and is left out.
const BLOCKS = 4 ** 4;
const NEAR_BLOCK = 0;
const SIDE_BLOCK = BLOCKS;
const FAR_BLOCK = 2 * BLOCKS;
const STRIP = 3 * BLOCKS;
const STRIPS = 3 ** 6;

export const senses: Senses = {
  maxCells: 10 * 10,
  codes: 2 * LEFTWARDS,
  // The cell itself is never a wall, and a view equals its reflection in the diagonal.
  views: (3 * (4 ** 8 + 4 ** 5)) / 2,
  parts: STRIP + STRIPS,
  partsOf,
  show,
};

type Reader = (across: number, up: number) => number;

function partsOf(code: number): number[] {
  const read: Reader = (across, up) =>
    (code >> (6 * up + 2 * (code & LEFTWARDS ? 2 - across : across))) & 3;
  const readers: Reader[] = [read, (across, up) => read(up, across)];
  const blocksAt = (across: number, up: number) =>
    readers.map((at) => numberOf(4, rectangle(at, across, up, 2)));
  const strips = readers.map((at) => rectangle(at, 0, 0, 3)).filter((all) => !all.includes(WALL));
  return [
    NEAR_BLOCK + Math.min(...blocksAt(0, 0)),
    ...blocksAt(1, 0).map((block) => SIDE_BLOCK + block),
    FAR_BLOCK + Math.min(...blocksAt(1, 1)),
    ...strips.map((strip) => STRIP + numberOf(3, strip)),
  ];
}

/** The contents of a rectangle that is two cells high. */
const rectangle = (at: Reader, across: number, up: number, width: number) =>
  Array.from({ length: 2 * width }, (_, index) => at(across + (index >> 1), up + (index & 1)));

const numberOf = (base: number, digits: readonly number[]) =>
  digits.reduce((number, digit) => number * base + digit);

/** A picture is the rows of a `Neighbourhoods`. Cells with no piece in any view are left out. */
function show(rows: Int32Array, network: Network): void {
  const { cells } = network;
  const size = rows.length - 2 * FIRST_ROW;
  let counts = 0;
  let end = 0;
  for (let row = FIRST_ROW; row < FIRST_ROW + size; row++) {
    let a = rows[row - 2]!;
    let b = rows[row - 1]!;
    let c = rows[row]!;
    let d = rows[row + 1]!;
    let e = rows[row + 2]!;
    let pieces = piecesIn(a) | piecesIn(b) | piecesIn(c) | piecesIn(d) | piecesIn(e);
    for (let left = size; left > 0; left--, a >>= 2, b >>= 2, c >>= 2, d >>= 2, e >>= 2) {
      const content = (c >> 4) & 3;
      const isNearPiece = (pieces & FIVE_CELLS) !== 0;
      pieces >>= 2;
      if (content === WALL) continue;
      counts += 1 << (8 * content);
      if (!isNearPiece) continue;
      cells[end++] = network.rowOf(squareOf(c >> 4, d >> 4, e >> 4));
      cells[end++] = network.rowOf(squareOf(c >> 4, b >> 4, a >> 4));
      cells[end++] = network.rowOf(squareOf(c, d, e) | LEFTWARDS);
      cells[end++] = network.rowOf(squareOf(c, b, a) | LEFTWARDS);
    }
  }
  network.cellCount = end >> 2;
  showFacts(counts, network.facts);
}

/** A cell holds a piece if its two bits differ. */
const piecesIn = (row: number) => (row ^ (row >> 1)) & LOW_BITS;

function showFacts(counts: number, facts: Float32Array): void {
  const empties = emptiesIn(counts);
  const lead = (moverPiecesIn(counts) - opponentPiecesIn(counts)) / 4;
  // The phase goes by the number of empty cells, not their share of the board, so it suits any size.
  const phase = Math.sqrt(3 / (empties + 3));
  facts[0] = phase;
  facts[1] = 1;
  facts[2] = lead / 2;
  facts[3] = lead * phase;
  facts[4] = (empties & 1) * phase;
  facts[5] = empties / 32;
  facts[6] = 4 / (moverPiecesIn(counts) + 2);
  facts[7] = 4 / (opponentPiecesIn(counts) + 2);
}
