// A small neural network that evaluates a position on a board of any size.
//
// 1. Each cell has four views, such as what lies towards each of its corners. A view stands for a
//    row of numbers. The cell's features are the sum of its four rows, or 0 where that is negative.
//    The same rows serve every cell, as in a convolution, so what is learnt in one place holds in all.
// 2. The inputs of the hidden layer are each feature's sum and maximum over the cells, and a few
//    facts about the whole position, such as the lead in pieces.
// 3. The score is a weighted sum of that layer. As in `weights.ts`, it is tapered by the phase.
//
// There are too many views to store a row for each. So a view's row is the sum of the rows of its
// smaller parts, and is worked out when the view is first met. `scripts/tune/` learns the weights.

import { type Machine, machineOf, VIEWS_PER_CELL } from "./kernels";
import { WIDTH } from "./simd";

/** How a game shows its positions to a network. */
export interface Senses {
  readonly maxCells: number;
  /** A view's code is below `codes`. No more than `views` of them differ by more than a reflection. */
  readonly codes: number;
  readonly views: number;
  readonly parts: number;
  /** The code that stands for this one and all its reflections. */
  viewOf(code: number): number;
  partsOf(view: number): number[];
  /** Reads a picture from `Searchable.picture`, and fills in the network's `cells` and `facts`. */
  show(picture: Int32Array, network: Network): void;
}

/** How many facts there are. The first is the phase, from 0 early in the game to 1 late. */
const FACTS = 8;
export const INPUTS = 2 * WIDTH + FACTS;

// The rows of a network's memory. The inputs come first: the sums, the maxima and the facts.
export const SUMS = 0;
const FACTS_ROW = 2;
export const HIDDEN = 3;
// The weights are a row for each input, the early and late rows of the score, and one for each part.
export const FIRST_WEIGHT = 4;
export const EARLY = FIRST_WEIGHT + INPUTS;
export const LATE = EARLY + 1;
export const FIRST_PART = LATE + 1;

/** A stored weight is a whole number of these. */
export const WEIGHT_UNIT = 1 / 256;

export class Network {
  /** The rows of each cell's views, and how many cells there are. */
  readonly cells: Int32Array;
  cellCount = 0;
  readonly facts: Float32Array;

  readonly machine: Machine;
  readonly floats: Float32Array;
  readonly weights: Float32Array;
  /** After the weights come the list of `cells`, and then the rows of the views. */
  readonly listRow: number;
  readonly firstView: number;
  readonly rows: number;
  /** For each view seen so far, the parts that add up to its row. Entry 0 is for `firstView`. */
  readonly partsOfViews: number[][] = [];

  private readonly rowsByCode: Int32Array;

  /** The trainer asks for a second copy of the rows, in which it adds up their gradients. */
  constructor(
    readonly senses: Senses,
    copies = 1,
  ) {
    const listLength = senses.maxCells * VIEWS_PER_CELL;
    this.listRow = FIRST_PART + senses.parts;
    this.firstView = this.listRow + Math.ceil(listLength / WIDTH);
    this.rows = this.firstView + senses.views;
    this.machine = machineOf(copies * this.rows);
    this.floats = new Float32Array(this.machine.buffer);
    this.weights = this.floats.subarray(FIRST_WEIGHT * WIDTH, this.listRow * WIDTH);
    this.facts = this.floats.subarray(FACTS_ROW * WIDTH, FACTS_ROW * WIDTH + FACTS);
    this.cells = new Int32Array(this.machine.buffer, 4 * this.listRow * WIDTH, listLength);
    this.rowsByCode = new Int32Array(senses.codes);
  }

  load(stored: ArrayLike<number>): this {
    this.weights.set(Float32Array.from(stored, (weight) => weight * WEIGHT_UNIT));
    for (const index of this.partsOfViews.keys()) this.addUpParts(index);
    return this;
  }

  rowOf(code: number): number {
    return this.rowsByCode[code] || this.meet(code);
  }

  /** The log-odds that the side to move wins. */
  evaluate(picture: Int32Array): number {
    this.senses.show(picture, this);
    return this.evaluateShown();
  }

  evaluateShown(): number {
    const { floats, machine } = this;
    machine.kernels.pool(this.listRow, this.cellCount, SUMS);
    machine.kernels.combine(FIRST_WEIGHT, INPUTS, SUMS, HIDDEN);
    let early = 0;
    let late = 0;
    for (let lane = 0; lane < WIDTH; lane++) {
      // This is twice the greater of the unit and 0, with no branch to be mispredicted.
      const unit = floats[HIDDEN * WIDTH + lane]! + Math.abs(floats[HIDDEN * WIDTH + lane]!);
      early += unit * floats[EARLY * WIDTH + lane]!;
      late += unit * floats[LATE * WIDTH + lane]!;
    }
    return (early + (late - early) * this.facts[0]!) / 2;
  }

  /** Finds the row for a new code. Views that are reflections of each other share one. */
  private meet(code: number): number {
    const { senses, rowsByCode } = this;
    const view = senses.viewOf(code);
    if (!rowsByCode[view]) {
      const index = this.partsOfViews.push(senses.partsOf(view)) - 1;
      this.addUpParts(index);
      rowsByCode[view] = this.firstView + index;
    }
    rowsByCode[code] = rowsByCode[view]!;
    return rowsByCode[code];
  }

  private addUpParts(index: number): void {
    const { floats } = this;
    const start = (this.firstView + index) * WIDTH;
    floats.fill(0, start, start + WIDTH);
    for (const part of this.partsOfViews[index]!) {
      const from = (FIRST_PART + part) * WIDTH;
      for (let lane = 0; lane < WIDTH; lane++) floats[start + lane]! += floats[from + lane]!;
    }
  }
}
