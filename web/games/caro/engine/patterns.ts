// What a mark on an empty cell would make: a shape in each direction, the pattern of all four,
// and what that pattern threatens and is worth.

import type { WinningRule } from "#core/games/caro/board";
import type { Side } from "#core/sides";

// A shape is what a mark on an empty cell would make in one direction. Each is named for what one
// more mark could turn it into, so the same definitions serve every rule.
const NOTHING = 0;
export const CLOSED_TWO = 1;
const OPEN_TWO = 2;
export const CLOSED_THREE = 3;
const OPEN_THREE = 4;
/** Wins next move, unless it is answered. */
export const CLOSED_FOUR = 5;
/** Wins next move, wherever it is answered. */
const OPEN_FOUR = 6;
const FIVE = 7;

/**
 * A segment is the ten cells around an empty one, in one direction: a bit for each that the player has
 * marked, and above those a bit for each that the enemy has. Off the board, both are set.
 */
type Segment = number;

/** A five ends up to four cells away, and the cell beyond it may decide whether it counts. */
export const SIGHT = 5;
const WIDTH = 2 * SIGHT;
const OWN = (1 << WIDTH) - 1;

/** The bit for the player's mark so many cells along the segment, from -SIGHT to SIGHT. */
export const ownAt = (offset: number): Segment => 1 << (offset + (offset < 0 ? SIGHT : SIGHT - 1));
export const enemyAt = (offset: number): Segment => ownAt(offset) << WIDTH;
export const edgeAt = (offset: number): Segment => ownAt(offset) | enemyAt(offset);

/** Turns side 0's segment into this side's, or back. */
export const seenBy = (side: Side, segment: Segment): Segment =>
  side === 0 ? segment : (segment >> WIDTH) | ((segment & OWN) << WIDTH);

const OFFSETS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
const UNSEEN = -1;

/** The shape of every segment under one rule, each worked out when it is first met. */
export class Shapes {
  private readonly known = new Int8Array(1 << (2 * WIDTH)).fill(UNSEEN);

  constructor(private readonly rule: WinningRule) {}

  of(segment: Segment): number {
    const shape = this.known[segment]!;
    return shape === UNSEEN ? this.learn(segment) : shape;
  }

  private learn(segment: Segment): number {
    const shape = this.wins(segment) ? FIVE : this.shapeShortOfFive(segment);
    this.known[segment] = shape;
    return shape;
  }

  private shapeShortOfFive(segment: Segment): number {
    const gaps = OFFSETS.filter((offset) => (segment & edgeAt(offset)) === 0);
    const canWin = (from: Segment, taken = 0) =>
      gaps.some((gap) => gap !== taken && this.wins(from | ownAt(gap)));
    if (canWin(segment)) {
      return gaps.every((gap) => canWin(segment | enemyAt(gap), gap)) ? OPEN_FOUR : CLOSED_FOUR;
    }
    // With one mark fewer, a shape is two places down the list.
    return gaps.reduce((best, gap) => Math.max(best, this.of(segment | ownAt(gap)) - 2), NOTHING);
  }

  private wins(segment: Segment): boolean {
    const before = endOfRun(segment, -1);
    const after = endOfRun(segment, 1);
    const length = after - before - 1;
    if (length !== 5) return length > 5 && this.rule !== "exact";
    const isEnemy = (offset: number) => (segment & edgeAt(offset)) === enemyAt(offset);
    return !(this.rule === "blocked" && isEnemy(before) && isEnemy(after));
  }
}

/** The first offset this way that is not the player's. */
function endOfRun(segment: Segment, way: -1 | 1): number {
  let offset: number = way;
  while (Math.abs(offset) <= SIGHT && (segment & edgeAt(offset)) === ownAt(offset)) offset += way;
  return offset;
}

const shapesByRule: { [Rule in WinningRule]?: Shapes } = {};

export function shapesUnder(rule: WinningRule): Shapes {
  shapesByRule[rule] ??= new Shapes(rule);
  return shapesByRule[rule];
}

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
const tabulate = (value: (shapes: Ranked) => number): Int32Array => Int32Array.from(RANKED, value);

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

// What an empty cell is worth to a side. The row is the best shape that it could make there, from
// nothing to a five, and the column is the second best. Fitted to the course of self-play games by
// logistic regression, then smoothed. A mover's fork or five needs no worth: the game is won.

const TO_MOVER = [
  [0],
  [5, 6],
  [6, 13, 37],
  [16, 19, 54, 56],
  [63, 68, 145, 145, 230],
  [66, 68, 180, 180, 460, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

const TO_WAITER = [
  [0],
  [4, 6],
  [5, 12, 29],
  [16, 22, 51, 51],
  [46, 53, 122, 122, 238],
  [62, 64, 149, 157, 320, 320],
  [210, 210, 290, 290, 320, 320, 320],
  [320, 320, 320, 320, 320, 320, 320, 320],
];

export const WORTH_TO_MOVER = tabulate(([best, second]) => TO_MOVER[best]![second]!);
export const WORTH_TO_WAITER = tabulate(([best, second]) => TO_WAITER[best]![second]!);

/** What having the move is worth, besides. */
export const TEMPO = 160;

const PRIORITY_BY_SHAPE = [0, 1, 4, 4, 10, 9, 40, 200];

/** How much a pattern invites a move. Shapes that meet count for more than they do apart. */
export const PRIORITY = tabulate((shapes) =>
  shapes.reduce((sum, shape, rank) => sum + PRIORITY_BY_SHAPE[shape]! * (rank === 0 ? 2 : 3), 0),
);

/** How much a beginner makes of a cell, by its threat. */
export const NAIVE_WORTH = [0, 12, 70, 70, 120, 300, 500];
