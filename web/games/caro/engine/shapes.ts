import type { WinningRule } from "#core/games/caro/board";
import type { Side } from "#core/sides";

// A shape is what a mark on an empty cell would make along one line. Each is named for what one
// more mark could turn it into, so the same definitions serve every rule.
export const NOTHING = 0;
export const CLOSED_TWO = 1;
export const OPEN_TWO = 2;
export const CLOSED_THREE = 3;
export const OPEN_THREE = 4;
/** Wins next move, unless it is answered. */
export const CLOSED_FOUR = 5;
/** Wins next move, wherever on the line it is answered. */
export const OPEN_FOUR = 6;
export const FIVE = 7;

/**
 * A view is the ten cells around an empty one, along one line: a bit for each that the viewer has
 * marked, and above those a bit for each that the enemy has. Off the board, both are set.
 */
export type View = number;

/** A five ends up to four cells away, and the cell beyond it may decide whether it counts. */
export const SIGHT = 5;
const WIDTH = 2 * SIGHT;
const OWN = (1 << WIDTH) - 1;

/** The bit for the viewer's mark so many cells along the line, from -SIGHT to SIGHT. */
export const ownAt = (offset: number): View => 1 << (offset + (offset < 0 ? SIGHT : SIGHT - 1));
export const enemyAt = (offset: number): View => ownAt(offset) << WIDTH;
export const edgeAt = (offset: number): View => ownAt(offset) | enemyAt(offset);

/** Turns side 0's view into this side's, or back. */
export const seenBy = (side: Side, view: View): View =>
  side === 0 ? view : (view >> WIDTH) | ((view & OWN) << WIDTH);

const OFFSETS = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
const UNSEEN = -1;

/** The shape of every view under one rule, each worked out when it is first met. */
export class Shapes {
  private readonly known = new Int8Array(1 << (2 * WIDTH)).fill(UNSEEN);

  constructor(private readonly rule: WinningRule) {}

  of(view: View): number {
    const shape = this.known[view]!;
    return shape === UNSEEN ? this.learn(view) : shape;
  }

  private learn(view: View): number {
    const shape = this.wins(view) ? FIVE : this.shapeShortOfFive(view);
    this.known[view] = shape;
    return shape;
  }

  private shapeShortOfFive(view: View): number {
    const gaps = OFFSETS.filter((offset) => (view & edgeAt(offset)) === 0);
    const canWin = (from: View, taken = 0) =>
      gaps.some((gap) => gap !== taken && this.wins(from | ownAt(gap)));
    if (canWin(view)) {
      return gaps.every((gap) => canWin(view | enemyAt(gap), gap)) ? OPEN_FOUR : CLOSED_FOUR;
    }
    // With one mark fewer, a shape is two places down the list.
    return gaps.reduce((best, gap) => Math.max(best, this.of(view | ownAt(gap)) - 2), NOTHING);
  }

  private wins(view: View): boolean {
    const before = endOfRun(view, -1);
    const after = endOfRun(view, 1);
    const length = after - before - 1;
    if (length !== 5) return length > 5 && this.rule !== "exact";
    const isEnemy = (offset: number) => (view & edgeAt(offset)) === enemyAt(offset);
    return !(this.rule === "blocked" && isEnemy(before) && isEnemy(after));
  }
}

/** The first offset this way that is not the viewer's. */
function endOfRun(view: View, way: -1 | 1): number {
  let offset: number = way;
  while (Math.abs(offset) <= SIGHT && (view & edgeAt(offset)) === ownAt(offset)) offset += way;
  return offset;
}

const shapesByRule: { [Rule in WinningRule]?: Shapes } = {};

export function shapesUnder(rule: WinningRule): Shapes {
  shapesByRule[rule] ??= new Shapes(rule);
  return shapesByRule[rule];
}
