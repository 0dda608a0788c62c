import type { WinningRule } from "#core/games/caro/board";
import type { Side } from "#core/sides";

// A shape is what a mark on an empty cell would make in one direction. Each is named for what one
// more mark could turn it into, so the same definitions serve every rule.
export const NOTHING = 0;
export const CLOSED_TWO = 1;
export const OPEN_TWO = 2;
export const CLOSED_THREE = 3;
export const OPEN_THREE = 4;
/** Wins next move, unless it is answered. */
export const CLOSED_FOUR = 5;
/** Wins next move, wherever it is answered. */
export const OPEN_FOUR = 6;
export const FIVE = 7;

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
