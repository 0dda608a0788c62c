// How Clone shows a position to its network.
//
// A cell has four views: the 3×3 squares that have it in one corner. Together they cover the 5×5
// square around it, which is all that a jump or a capture from there can touch. A view is read
// outwards from its cell, so the evaluation is the same however the board is turned or reflected.

import { FIRST_ROW } from "#core/games/clone/board";
import type { Network, Senses } from "../../../engine/network";
import {
  emptiesIn,
  mirrored,
  moverPiecesIn,
  opponentPiecesIn,
  squareOf,
  transposed,
  WALL,
} from "./neighbourhoods";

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
  viewOf,
  partsOf,
  show,
};

const cellIn = (square: number, across: number, up: number) =>
  (square >> (6 * up + 2 * across)) & 3;

function viewOf(code: number): number {
  const square = code & LEFTWARDS ? mirrored(code) : code;
  return Math.min(square, transposed(square));
}

function partsOf(view: number): number[] {
  const twin = transposed(view);
  const strips = [stripIn(view), stripIn(twin)].filter((strip) => strip !== null);
  return [
    NEAR_BLOCK + Math.min(blockIn(view, 0, 0), blockIn(twin, 0, 0)),
    SIDE_BLOCK + blockIn(view, 1, 0),
    SIDE_BLOCK + blockIn(twin, 1, 0),
    FAR_BLOCK + Math.min(blockIn(view, 1, 1), blockIn(twin, 1, 1)),
    ...strips.map((strip) => STRIP + strip),
  ];
}

function blockIn(square: number, across: number, up: number): number {
  let block = 0;
  for (let at = 0; at < 4; at++)
    block = 4 * block + cellIn(square, across + (at >> 1), up + (at & 1));
  return block;
}

function stripIn(square: number): number | null {
  let strip = 0;
  for (let at = 0; at < 6; at++) {
    const content = cellIn(square, at >> 1, at & 1);
    if (content === WALL) return null;
    strip = 3 * strip + content;
  }
  return strip;
}

/**
 * Gives the network a position, as the `rows` of a `Neighbourhoods`. A cell with no piece within two
 * steps is left out.
 */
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
