import type { Cell } from "#core/games/cell";
import { columnOf, rowOf } from "#core/games/clone/board";

/** By a row's bits, how many are set. A row's columns end at bit 11. */
export const BIT_COUNTS = new Uint8Array(1 << 12);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) {
  BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1]! + (bits & 1);
}

/** How many of these pieces stand within `reach` of a cell. */
export function countNear(pieces: Int32Array, cell: Cell, reach: number): number {
  const row = rowOf(cell);
  const shift = columnOf(cell) - reach;
  if (reach === 1) {
    const above = ((pieces[row + 1]! >> shift) & 7) << 3;
    const below = ((pieces[row - 1]! >> shift) & 7) << 6;
    return BIT_COUNTS[((pieces[row]! >> shift) & 7) | above | below]!;
  }
  let count = 0;
  for (let near = row - 2; near <= row + 2; near++)
    count += BIT_COUNTS[(pieces[near]! >> shift) & 31]!;
  return count;
}

export function countAll(rows: Int32Array): number {
  let count = 0;
  for (let row = 0; row < rows.length; row++) count += BIT_COUNTS[rows[row]!]!;
  return count;
}
