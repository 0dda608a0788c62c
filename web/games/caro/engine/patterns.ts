import { CLOSED_FOUR, FIVE, OPEN_FOUR, OPEN_THREE, OPEN_TWO } from "./shapes";

/** The shapes that a mark on a cell would make in all four directions, three bits for each. */
export type Pattern = number;

export const shapeIn = (pattern: Pattern, direction: number): number =>
  (pattern >> (3 * direction)) & 7;

export const withShape = (pattern: Pattern, direction: number, shape: number): Pattern =>
  (pattern & ~(7 << (3 * direction))) | (shape << (3 * direction));

/** A pattern's four shapes, the strongest first. */
type Ranked = [number, number, number, number];

const RANKED = Array.from(
  { length: 8 ** 4 },
  (_, pattern) =>
    [0, 1, 2, 3].map((direction) => shapeIn(pattern, direction)).sort((a, b) => b - a) as Ranked,
);

/** A table with a value for every pattern. */
export const tabulate = (value: (shapes: Ranked) => number): Int32Array =>
  Int32Array.from(RANKED, value);

// A threat is how hard a mark on a cell would press the enemy.
export const IDLE = 0;
export const BUILDING = 1;
export const THREE = 2;
/** A four that builds nothing else, and so seldom leads anywhere. */
export const BARE_FOUR = 3;
export const FOUR = 4;
/** An open four, or two fours at once: only a five answers it. */
export const FORK = 5;
export const WIN = 6;

/** The fork, a vain block, and the five. */
export const FORK_PLIES = 3;

export const THREATS = tabulate(([best, second]) => {
  if (best === FIVE) return WIN;
  if (best === OPEN_FOUR || second === CLOSED_FOUR) return FORK;
  if (best === CLOSED_FOUR) return second >= OPEN_TWO ? FOUR : BARE_FOUR;
  if (best === OPEN_THREE) return THREE;
  return best >= OPEN_TWO ? BUILDING : IDLE;
});
