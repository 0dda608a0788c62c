// What a mark on an empty cell would make in one direction.

import { needsExactFive, needsOpenEnd, type WinningRule } from "#core/games/caro/board";

// Each shape is named for what one more mark could turn it into, so the same definitions serve every
// rule. Where a number is skipped, the shape has richer forms, with more cells for that mark.
const NOTHING = 0;
const CLOSED_ONE = 1;
const OPEN_ONE = 2;
const CLOSED_TWO = 3;
export const OPEN_TWO = 4;
const CLOSED_THREE = 7;
export const OPEN_THREE = 9;
/** Wins next move, unless it is answered. */
export const CLOSED_FOUR = 11;
/** Wins next move, wherever it is answered. */
export const OPEN_FOUR = 12;
export const FIVE = 13;
export const SHAPES = 14;

/** A shape is one mark short of another, which so many cells would give it. The best come first. */
const STEPS_UP = [
  { shape: OPEN_THREE, next: OPEN_FOUR, fewest: 1, richest: 1 },
  { shape: CLOSED_THREE, next: CLOSED_FOUR, fewest: 2, richest: 1 },
  { shape: OPEN_TWO, next: OPEN_THREE, fewest: 2, richest: 2 },
  { shape: CLOSED_TWO, next: CLOSED_THREE, fewest: 1, richest: 0 },
  { shape: OPEN_ONE, next: OPEN_TWO, fewest: 1, richest: 0 },
  { shape: CLOSED_ONE, next: CLOSED_TWO, fewest: 1, richest: 0 },
];

/**
 * A segment is the ten cells around an empty one, in one direction: a bit for each that the player has
 * marked, and above those a bit for each that the enemy has. Off the board, both are set.
 */
export type Segment = number;

/** A five ends up to four cells away, and the cell beyond it may decide whether it counts. */
export const SIGHT = 5;
const WIDTH = 2 * SIGHT;
const OWN = (1 << WIDTH) - 1;

/** The bit for the player's mark so many cells along the segment, from -SIGHT to SIGHT. */
const ownAt = (offset: number): Segment => 1 << (offset + (offset < 0 ? SIGHT : SIGHT - 1));
export const enemyAt = (offset: number): Segment => ownAt(offset) << WIDTH;
export const edgeAt = (offset: number): Segment => ownAt(offset) | enemyAt(offset);

const seenByEnemy = (segment: Segment): Segment => (segment >> WIDTH) | ((segment & OWN) << WIDTH);

const OFFSETS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
const UNSEEN = 0xff;

/** The shapes of every segment under one rule, each worked out when it is first met. */
export class Shapes {
  private readonly known = new Uint8Array(1 << (2 * WIDTH)).fill(UNSEEN);
  private readonly pairs = this.known.slice();

  constructor(private readonly rule: WinningRule) {}

  /** The player's shape, and four bits higher the enemy's. */
  ofBoth(segment: Segment): number {
    const pair = this.pairs[segment]!;
    return pair === UNSEEN ? this.learnPair(segment) : pair;
  }

  of(segment: Segment): number {
    if (this.known[segment] === UNSEEN) {
      this.known[segment] = this.wins(segment) ? FIVE : this.shapeShortOfFive(segment);
    }
    return this.known[segment]!;
  }

  private learnPair(segment: Segment): number {
    this.pairs[segment] = this.of(segment) | (this.of(seenByEnemy(segment)) << 4);
    return this.pairs[segment];
  }

  private shapeShortOfFive(segment: Segment): number {
    const gaps = OFFSETS.filter((offset) => (segment & edgeAt(offset)) === 0);
    const canWin = (from: Segment, taken = 0) =>
      gaps.some((gap) => gap !== taken && this.wins(from | ownAt(gap)));
    if (canWin(segment)) {
      return gaps.every((gap) => canWin(segment | enemyAt(gap), gap)) ? OPEN_FOUR : CLOSED_FOUR;
    }
    const grown = gaps.map((gap) => this.of(segment | ownAt(gap)));
    const best = Math.max(...grown);
    const step = STEPS_UP.find(({ next }) => best >= next);
    if (!step) return NOTHING;
    const ways = grown.filter((shape) => shape >= step.next).length;
    return step.shape + Math.min(Math.max(ways - step.fewest, 0), step.richest);
  }

  private wins(segment: Segment): boolean {
    const before = endOfRun(segment, -1);
    const after = endOfRun(segment, 1);
    const length = after - before - 1;
    if (length !== 5) return length > 5 && !needsExactFive(this.rule);
    const isEnemy = (offset: number) => (segment & edgeAt(offset)) === enemyAt(offset);
    return !(needsOpenEnd(this.rule) && isEnemy(before) && isEnemy(after));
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
