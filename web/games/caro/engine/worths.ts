// The learnt weights, and what they make each pattern worth.

import type { Side } from "#core/sides";
import { Layout, Weights } from "../../../engine/weights";
import { PATTERNS, type Pattern, placeOfThree, placeOfTwo, WIN } from "./patterns";
import { SHAPES } from "./shapes";
import tables from "./weights.json" with { type: "json" };

// A pattern has four worths: in a position, to the side to move and to the other; and in a move, for
// what it makes and for what it takes from the enemy.
export const TO_MOVER = 0;
export const TO_WAITER = 1;
export const TO_MAKE = 2;
export const TO_SPOIL = 3;

const layout = new Layout();
/** Most patterns are rare, so each is the sum of its shapes, its best two and its best three. */
const PARTS = ["mover", "waiter", "make", "spoil"].map((use) => ({
  ones: layout.plain(`${use}Shapes`, SHAPES),
  twos: layout.plain(`${use}Twos`, placeOfTwo(SHAPES, 0)),
  threes: layout.plain(`${use}Threes`, placeOfThree(SHAPES, 0, 0)),
}));

/** How many values `stockOf` and `nearnessOf` give. */
export const STOCKS = 36;
export const NEARNESSES = 7;

export const TEMPO = layout.plain("tempo");
export const STOCK = layout.plain("stock", 2 * STOCKS);
export const BOTH_STOCKS = layout.plain("bothStocks", STOCKS ** 2);
export const MOVE_FOLLOWS = layout.plain("moveFollows", (WIN + 1) * NEARNESSES);
export const MOVE_ANSWERS = layout.plain("moveAnswers", (WIN + 1) * NEARNESSES);

export const weights = new Weights(layout, tables);

export function worthOf(use: number, pattern: Pattern): number {
  if (pattern === 0) return 0;
  const { ones, twos, threes } = PARTS[use]!;
  const shapes = PATTERNS[pattern]!;
  const [best, second, third] = shapes;
  return (
    shapes.reduce((sum, shape) => sum + weights.at(ones, shape), 0) +
    weights.at(twos, placeOfTwo(best, second)) +
    weights.at(threes, placeOfThree(best, second, third))
  );
}

/**
 * Every pattern's worths, added up beforehand. A cell's is two halves of one integer, so that both
 * are summed at once: the lower is the mover's score if side 0 is to move, and the upper if side 1 is.
 */
export class Worths {
  private readonly ofFirst = new Int32Array(PATTERNS.length);
  private readonly ofSecond = new Int32Array(PATTERNS.length);
  private readonly toMake = new Int16Array(PATTERNS.length);
  private readonly toSpoil = new Int16Array(PATTERNS.length);

  constructor() {
    for (const pattern of PATTERNS.keys()) {
      const toMover = worthOf(TO_MOVER, pattern);
      const toWaiter = worthOf(TO_WAITER, pattern);
      this.ofFirst[pattern] = toMover + (toWaiter << 16);
      this.ofSecond[pattern] = toWaiter + (toMover << 16);
      this.toMake[pattern] = worthOf(TO_MAKE, pattern);
      this.toSpoil[pattern] = worthOf(TO_SPOIL, pattern);
    }
  }

  /** From side 0's pattern there, and side 1's. */
  ofCell(first: Pattern, second: Pattern): number {
    return (this.ofFirst[first]! + this.ofSecond[second]!) | 0;
  }

  priority(own: Pattern, enemy: Pattern): number {
    return this.toMake[own]! + this.toSpoil[enemy]!;
  }
}

/** The half of a sum of cells' worths that holds with this side to move. */
export const worthWithTurn = (sum: number, side: Side): number =>
  side === 0 ? (sum << 16) >> 16 : (sum + 0x8000) >> 16;
