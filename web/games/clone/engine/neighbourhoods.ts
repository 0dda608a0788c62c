// What surrounds each cell of a Clone board: how many pieces are within reach, and the pattern of
// its 3×3 square. Both are looked up in tables, from rows of bits.

import { type CloneBoard, FIRST_ROW, widen } from "#core/games/clone/board";
import { other } from "#core/sides";
import { mixBits } from "../../../engine/transpositions";

/** The columns of the largest board end at bit 11 of a row. */
const ROW_VALUES = 1 << 12;

/** Two tables by a row's bits: how many are set, and the bits with a gap after each. */
export const BIT_COUNTS = new Uint8Array(ROW_VALUES);
const SPREAD = new Int32Array(ROW_VALUES);
for (let bits = 1; bits < ROW_VALUES; bits++) {
  BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1]! + (bits & 1);
  SPREAD[bits] = (SPREAD[bits >> 1]! << 2) | (bits & 1);
}

export function countAll(rows: Int32Array): number {
  let count = 0;
  for (let row = FIRST_ROW; row < rows.length - 2; row++) count += BIT_COUNTS[rows[row]!]!;
  return count;
}

// Each of these returns the columns of `row` that lie within some distance of a cell set in `rows`.

export const withinOne = (rows: Int32Array, row: number): number =>
  widen(rows[row - 1]! | rows[row]! | rows[row + 1]!);

export const withinTwo = (rows: Int32Array, row: number): number =>
  widen(widen(rows[row - 2]! | rows[row - 1]! | rows[row]! | rows[row + 1]! | rows[row + 2]!));

export const within = (reach: number, rows: Int32Array, row: number): number =>
  reach === 1 ? withinOne(rows, row) : withinTwo(rows, row);

// A cell's content takes two bits: 0 is empty, 1 the mover's piece, 2 the opponent's, and 3 a wall,
// which is a hole or off the board.
export const WALL = 3;

/**
 * `counts` packs three numbers, a byte each: the empty cells, the mover's pieces and the
 * opponent's.
 */
export const emptiesIn = (counts: number): number => counts & 0xff;
export const moverPiecesIn = (counts: number): number => (counts >> 8) & 0xff;
export const opponentPiecesIn = (counts: number): number => counts >> 16;

/** Makes the table of packed counts for every possible run of this many cells. */
const countTableOf = (cells: number) =>
  Int32Array.from({ length: 4 ** cells }, (_, run) => {
    let counts = 0;
    for (let at = 0; at < cells; at++) {
      const content = (run >> (2 * at)) & 3;
      if (content !== WALL) counts += 1 << (8 * content);
    }
    return counts;
  });
const OF_THREE = countTableOf(3);
const OF_FIVE = countTableOf(5);

/**
 * The pattern number of each possible 3×3 square. Squares that are rotations or reflections of each
 * other share a number. Every square with a hole in it is pattern 0.
 */
const PATTERN_OF = new Uint16Array(4 ** 9);
export const PATTERNS = numberPatterns();

/** Packs the first three cells of three rows into a square. */
export const squareOf = (below: number, level: number, above: number) =>
  (below & 63) | ((level & 63) << 6) | ((above & 63) << 12);

/** Swaps a square's first and last columns. */
export function mirrored(square: number): number {
  return rearranged(square, [2, 1, 0, 5, 4, 3, 8, 7, 6]);
}

/** Reflects a square in the diagonal through its first cell. */
export function transposed(square: number): number {
  return rearranged(square, [0, 3, 6, 1, 4, 7, 2, 5, 8]);
}

function numberPatterns(): number {
  const rotated = (square: number) => rearranged(square, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
  const [interior, edge, corner] = [0, 0b111111, 0b11_000011_111111];
  let patterns = 1;
  for (const walls of [interior, edge, corner]) {
    for (const first of fillingsOf(walls)) {
      if (PATTERN_OF[first]) continue;
      for (let turns = 0, square = first; turns < 4; turns++, square = rotated(square)) {
        PATTERN_OF[square] = PATTERN_OF[mirrored(square)] = patterns;
      }
      patterns++;
    }
  }
  return patterns;
}

function rearranged(square: number, from: readonly number[]): number {
  return from.reduce((bits, cell, at) => bits | (((square >> (2 * cell)) & 3) << (2 * at)), 0);
}

/** Every square that has these walls and no others. */
function fillingsOf(walls: number): number[] {
  let squares = [walls];
  for (let shift = 0; shift < 18; shift += 2) {
    if ((walls >> shift) & WALL) continue;
    squares = squares.flatMap((square) => [square, square | (1 << shift), square | (2 << shift)]);
  }
  return squares;
}

/**
 * The board from the mover's point of view, with its hash. One move can change two dozen cells, so
 * it is rebuilt when needed and not updated incrementally.
 */
export class Neighbourhoods {
  /** Whoever changes the board must set this. */
  isStale = true;
  key = 0;
  lock = 0;

  /** Each row's cells, with the margin around the board. */
  readonly rows: Int32Array;

  private readonly walls: Int32Array;

  constructor(readonly board: CloneBoard) {
    const { empty, pieces } = board;
    this.walls = empty.map(
      (bits, row) => ~(WALL * SPREAD[bits | pieces[0][row]! | pieces[1][row]!]!),
    );
    this.rows = this.walls.slice();
  }

  update(): this {
    if (this.isStale) this.read();
    return this;
  }

  patternAt(row: number, column: number): number {
    const { rows } = this;
    const shift = 2 * column - 2;
    return PATTERN_OF[
      squareOf(rows[row - 1]! >> shift, rows[row]! >> shift, rows[row + 1]! >> shift)
    ]!;
  }

  /** The packed counts of the cells within reach of a cell, including that cell. */
  countsAt(row: number, column: number): number {
    const { rows } = this;
    const { reach } = this.board;
    const shift = 2 * (column - reach);
    const below = rows[row - 1]! >> shift;
    const level = rows[row]! >> shift;
    const above = rows[row + 1]! >> shift;
    if (reach === 1) return OF_THREE[below & 63]! + OF_THREE[level & 63]! + OF_THREE[above & 63]!;
    const outer =
      OF_FIVE[(rows[row - 2]! >> shift) & 1023]! + OF_FIVE[(rows[row + 2]! >> shift) & 1023]!;
    return outer + OF_FIVE[below & 1023]! + OF_FIVE[level & 1023]! + OF_FIVE[above & 1023]!;
  }

  private read(): void {
    const { rows, walls } = this;
    const { pieces, side, lastRow } = this.board;
    const mover = pieces[side];
    const opponent = pieces[other(side)];
    let key: number = side;
    let lock: number = side;
    for (let row = FIRST_ROW; row <= lastRow; row++) {
      const bits = SPREAD[mover[row]!]! | (SPREAD[opponent[row]!]! << 1);
      rows[row] = bits | walls[row]!;
      key = Math.imul(key ^ (key >>> 15) ^ bits, 0x9e3779b1);
      lock = Math.imul(lock ^ (lock >>> 13) ^ bits, 0x85ebca6b);
    }
    this.key = mixBits(key);
    this.lock = lock;
    this.isStale = false;
  }
}
