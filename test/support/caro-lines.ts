import { type BoardOptions, caroMechanics } from "#core/games/caro/game";
import { type Cell, cellsOf, parseCells, ROW } from "#core/games/cell";
import { boardOf } from "#core/games/mechanics";
import type { Side } from "#core/sides";

const STEPS = [1, ROW, ROW + 1, ROW - 1];
const EMPTY = 2;
/** What a mark of each side adds to the tally of a stretch. */
const UNITS = [1, 8] as const;

interface Stretch {
  readonly cells: Cell[];
  readonly withEnds: Cell[];
}

export const distinct = (cells: Cell[]) =>
  cells.filter((cell, index) => cells.indexOf(cell) === index);

/**
 * The rules' board, with a tally of each side's marks in every stretch of five cells. The tallies
 * only say where to look: whether a move wins is always asked of the rules.
 */
export class CountedBoard {
  /** Each cell's side, or EMPTY. */
  marks;
  rules;
  cells;

  #stretches: Stretch[] = [];
  #stretchesThrough: number[][] = [];
  #tallies;

  constructor(options: BoardOptions, moves: readonly string[]) {
    const mechanics = caroMechanics(options);
    this.rules = boardOf(mechanics, mechanics.usualStart);
    this.cells = cellsOf(options.size);
    this.marks = Buffer.alloc(Math.max(...this.cells) + 1);
    for (const cell of this.cells) {
      this.marks[cell] = EMPTY;
      this.#stretchesThrough[cell] = [];
    }
    for (const first of this.cells) for (const step of STEPS) this.#addStretch(first, step);
    this.#tallies = new Uint8Array(this.#stretches.length);
    for (const [ply, cell] of parseCells(moves.join(" ")).entries())
      this.#put(cell, ply % 2 ? 1 : 0);
  }

  isEmpty = (cell: Cell) => this.marks[cell] === EMPTY;

  /** The answer to a question about the board with one more mark on it. */
  after<Answer>(cell: Cell, side: Side, question: () => Answer) {
    this.#put(cell, side);
    const answer = question();
    this.rules.unmake(cell);
    this.marks[cell] = EMPTY;
    this.#tally(cell, -UNITS[side]);
    return answer;
  }

  wins(cell: Cell, side: Side) {
    this.rules.side = side;
    this.rules.make(cell);
    const hasWon = this.rules.winner === side;
    this.rules.unmake(cell);
    return hasWon;
  }

  /** The stretches that hold so many of a side's marks, and none of the other's. */
  stretchesWith(count: number, side: Side) {
    const stretches = [];
    const next = (from: number) => this.#tallies.indexOf(count * UNITS[side], from);
    for (let index = next(0); index >= 0; index = next(index + 1)) {
      stretches.push(this.#stretches[index] as Stretch);
    }
    return stretches;
  }

  /** The empty cells of these stretches. */
  gapsIn(stretches: Stretch[]) {
    return distinct(this.#gaps(stretches, "cells"));
  }

  /** The empty cells that two or more of these stretches share. */
  sharedGapsIn(stretches: Stretch[]) {
    const gaps = this.#gaps(stretches, "cells");
    return distinct(gaps.filter((cell, index) => gaps.indexOf(cell) < index));
  }

  /** The only cells where a mark could change what these stretches may become. */
  gapsAround(stretches: Stretch[]) {
    return distinct(this.#gaps(stretches, "withEnds"));
  }

  #gaps(stretches: Stretch[], part: keyof Stretch) {
    const gaps = [];
    for (const stretch of stretches) {
      for (const cell of stretch[part]) if (this.isEmpty(cell)) gaps.push(cell);
    }
    return gaps;
  }

  #put(cell: Cell, side: Side) {
    this.rules.side = side;
    this.rules.make(cell);
    this.marks[cell] = side;
    this.#tally(cell, UNITS[side]);
  }

  #tally(cell: Cell, change: number) {
    for (const index of this.#stretchesThrough[cell] ?? []) {
      this.#tallies[index] = (this.#tallies[index] ?? 0) + change;
    }
  }

  #addStretch(first: Cell, step: number) {
    const cells = [0, 1, 2, 3, 4].map((index) => first + index * step);
    if (!cells.every(this.isEmpty)) return;
    for (const cell of cells) this.#stretchesThrough[cell]?.push(this.#stretches.length);
    this.#stretches.push({ cells, withEnds: [...cells, first - step, first + 5 * step] });
  }
}
