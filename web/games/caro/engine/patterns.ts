// What a mark on an empty cell would make in all four directions, and what that threatens.

import { CLOSED_FOUR, FIVE, OPEN_FOUR, OPEN_THREE, OPEN_TWO, SHAPES } from "./shapes";

/** Four shapes, in whatever directions: an index into `PATTERNS`. Pattern 0 makes nothing. */
export type Pattern = number;

/** A pattern's shapes, the strongest first. */
export type Ranked = readonly [number, number, number, number];

/** The place of a list among all those that never rise, by the combinatorial number system. */
export const placeOfTwo = (a: number, b: number): number => (a * (a + 1)) / 2 + b;
export const placeOfThree = (a: number, b: number, c: number): number =>
  (a * (a + 1) * (a + 2)) / 6 + placeOfTwo(b, c);

export const PATTERNS: Ranked[] = [];
/** By four shapes of four bits each. */
const PATTERN_OF = new Uint16Array(1 << 16);

for (let bits = 0; bits < SHAPES << 12; bits++) {
  const a = bits >> 12;
  const b = (bits >> 8) & 15;
  const c = (bits >> 4) & 15;
  const d = bits & 15;
  if (Math.max(b, c, d) >= SHAPES) continue;
  // With a weaker shape moved ahead of a stronger, the same pattern has already been met.
  if (a > b) PATTERN_OF[bits] = PATTERN_OF[(b << 12) | (a << 8) | (c << 4) | d]!;
  else if (b > c) PATTERN_OF[bits] = PATTERN_OF[(a << 12) | (c << 8) | (b << 4) | d]!;
  else if (c > d) PATTERN_OF[bits] = PATTERN_OF[(a << 12) | (b << 8) | (d << 4) | c]!;
  else PATTERN_OF[bits] = PATTERNS.push([d, c, b, a]) - 1;
}

/** From a byte for each direction, whose lower half is the shape. */
export function patternOf(shapes: number): Pattern {
  const halves = shapes & 0x0f0f0f0f;
  return PATTERN_OF[(halves | (halves >> 12)) & 0xffff]!;
}

// A threat is how hard a mark on a cell would press the enemy.
export const IDLE = 0;
export const BUILDING = 1;
export const THREE = 2;
/** Only a four answers it. */
export const DOUBLE_THREE = 3;
/** A four that builds nothing else, and so seldom leads anywhere. */
export const BARE_FOUR = 4;
export const FOUR = 5;
/** An open four, or two fours at once: only a five answers it. */
export const FORK = 6;
export const WIN = 7;

/** The fork, a vain block, and the five. */
export const FORK_PLIES = 3;
export const DOUBLE_THREE_PLIES = FORK_PLIES + 2;

export const THREATS = Uint8Array.from(PATTERNS, ([best, second]) => {
  if (best === FIVE) return WIN;
  if (best === OPEN_FOUR || second === CLOSED_FOUR) return FORK;
  if (best === CLOSED_FOUR) return second >= OPEN_TWO ? FOUR : BARE_FOUR;
  if (best >= OPEN_THREE) return second >= OPEN_THREE ? DOUBLE_THREE : THREE;
  return best >= OPEN_TWO ? BUILDING : IDLE;
});
