import { type Cell, cellsOf, ROW } from "#core/games/cell";
import type { Side } from "#core/sides";
import { type Segment, SIGHT } from "./shapes";

/** The step from cell to cell in each direction. */
export const STEPS = Int32Array.of(1, ROW, ROW + 1, ROW - 1);
export const DIRECTIONS = 4;

/** No direction has more lines. */
const LINES = 2 * ROW;
/** A cell and all that is in sight of it. */
const WINDOW = (1 << (2 * SIGHT + 1)) - 1;

function lineOf(cell: Cell, direction: number): number {
  const row = cell >> 5;
  const column = cell & 31;
  if (direction < 2) return direction === 0 ? row : LINES + column;
  return direction * LINES + (direction === 2 ? ROW + column - row : column + row);
}

/** A cell's bit in its line. It rises by one with each step, and leaves room to see past the edge. */
export const placeOf = (cell: Cell, direction: number): number =>
  (direction === 0 ? cell & 31 : cell >> 5) + SIGHT;

/** The ten bits around a place, of each of a line's two integers. */
export function segmentIn(first: number, second: number, place: number): Segment {
  const start = place - SIGHT;
  const both = ((first >> start) & WINDOW) | (((second >> start) & WINDOW) << 11);
  return (both & 0x1f) | ((both >> 1) & 0x7fe0) | ((both >> 2) & 0xf8000);
}

/** Every rank, file and diagonal, as an integer of each side's marks. Off the board, both are set. */
export class Lines {
  private readonly bits = new Int32Array(2 * DIRECTIONS * LINES).fill(-1);

  constructor(size: number) {
    for (const cell of cellsOf(size)) {
      this.toggle(cell, 0);
      this.toggle(cell, 1);
    }
  }

  marksOf(side: Side, cell: Cell, direction: number): number {
    return this.bits[2 * lineOf(cell, direction) + side]!;
  }

  /** As a side sees it. */
  segmentAt(cell: Cell, direction: number, side: Side): Segment {
    const line = 2 * lineOf(cell, direction);
    const { bits } = this;
    return segmentIn(bits[line + side]!, bits[line + 1 - side]!, placeOf(cell, direction));
  }

  /** The places on a cell's line that are empty, and no more than `reach` from it. */
  emptyNear(cell: Cell, direction: number, reach: number): number {
    const line = 2 * lineOf(cell, direction);
    const near = ((2 << (2 * reach)) - 1) << (placeOf(cell, direction) - reach);
    return near & ~(this.bits[line]! | this.bits[line + 1]!);
  }

  toggle(cell: Cell, side: Side): void {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.bits[2 * lineOf(cell, direction) + side]! ^= 1 << placeOf(cell, direction);
    }
  }
}

/** The lowest of some places. */
export const firstOf = (places: number): number => 31 - Math.clz32(places & -places);

export const NO_DIRECTION = -1;
const FARTHEST = SIGHT * (ROW + 1);
const DIRECTION_BY_DISTANCE = Int8Array.from({ length: FARTHEST + 1 }, (_, distance) =>
  STEPS.findIndex((step) => distance % step === 0 && distance / step <= SIGHT),
);

/** The direction in which two different cells are in sight of each other, or NO_DIRECTION. */
export function directionBetween(a: Cell, b: Cell): number {
  const distance = Math.abs(a - b);
  return distance > FARTHEST ? NO_DIRECTION : DIRECTION_BY_DISTANCE[distance]!;
}
