import { type Cell, ROW, rowsWithMargin } from "#core/games/cell";
import { SIGHT } from "./shapes";

const LARGEST_SIZE = 20;
/** No list of moves is longer. */
export const MOST_CELLS = LARGEST_SIZE ** 2;
/** Every cell of every board is below this. */
export const CELL_LIMIT = rowsWithMargin(LARGEST_SIZE) * ROW;

/** The step from cell to cell in each direction. */
export const STEPS = [1, ROW, ROW + 1, ROW - 1] as const;
export const DIRECTIONS = STEPS.length;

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
