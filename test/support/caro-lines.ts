import { caroMechanics } from "#core/games/caro/game";
import { cellsOf, parseCells, ROW } from "#core/games/cell";
import { boardOf } from "#core/games/mechanics";

const STEPS = [1, ROW, ROW + 1, ROW - 1];
const EMPTY = 2;
/** What a mark of each side adds to the tally of a stretch. */
const UNITS = [1, 8];

export const distinct = (cells) => cells.filter((cell, index) => cells.indexOf(cell) === index);

/**
 * The rules' board, with a tally of each side's marks in every stretch of five cells. The tallies
 * only say where to look: whether a move wins is always asked of the rules.
 */
export class CountedBoard {
  /** Each cell's side, or EMPTY. */
  marks;
  rules;
  cells;

  #stretches = [];
  #stretchesThrough = [];
  #tallies;

  constructor(options, moves) {
    const mechanics = caroMechanics(options);
    this.rules = boardOf(mechanics, mechanics.usualStart);
    this.cells = cellsOf(options.size);
    this.marks = Buffer.alloc(this.cells.at(-1) + 1);
    for (const cell of this.cells) {
      this.marks[cell] = EMPTY;
      this.#stretchesThrough[cell] = [];
    }
    for (const first of this.cells) for (const step of STEPS) this.#addStretch(first, step);
    this.#tallies = new Uint8Array(this.#stretches.length);
    for (const [ply, cell] of parseCells(moves.join(" ")).entries()) this.#put(cell, ply % 2);
  }

  isEmpty = (cell) => this.marks[cell] === EMPTY;

  /** The answer to a question about the board with one more mark on it. */
  after(cell, side, question) {
    this.#put(cell, side);
    const answer = question();
    this.rules.unmake(cell);
    this.marks[cell] = EMPTY;
    for (const index of this.#stretchesThrough[cell]) this.#tallies[index] -= UNITS[side];
    return answer;
  }

  wins(cell, side) {
    this.rules.side = side;
    this.rules.make(cell);
    const hasWon = this.rules.winner === side;
    this.rules.unmake(cell);
    return hasWon;
  }

  /** The stretches that hold so many of a side's marks, and none of the other's. */
  stretchesWith(count, side) {
    const stretches = [];
    const next = (from) => this.#tallies.indexOf(count * UNITS[side], from);
    for (let index = next(0); index >= 0; index = next(index + 1)) {
      stretches.push(this.#stretches[index]);
    }
    return stretches;
  }

  /** The empty cells of these stretches. */
  gapsIn(stretches) {
    return distinct(this.#gaps(stretches, "cells"));
  }

  /** The empty cells that two or more of these stretches share. */
  sharedGapsIn(stretches) {
    const gaps = this.#gaps(stretches, "cells");
    return distinct(gaps.filter((cell, index) => gaps.indexOf(cell) < index));
  }

  /** The only cells where a mark could change what these stretches may become. */
  gapsAround(stretches) {
    return distinct(this.#gaps(stretches, "withEnds"));
  }

  #gaps(stretches, part) {
    const gaps = [];
    for (const stretch of stretches) {
      for (const cell of stretch[part]) if (this.isEmpty(cell)) gaps.push(cell);
    }
    return gaps;
  }

  #put(cell, side) {
    this.rules.side = side;
    this.rules.make(cell);
    this.marks[cell] = side;
    for (const index of this.#stretchesThrough[cell]) this.#tallies[index] += UNITS[side];
  }

  #addStretch(first, step) {
    const cells = [0, 1, 2, 3, 4].map((index) => first + index * step);
    if (!cells.every(this.isEmpty)) return;
    for (const cell of cells) this.#stretchesThrough[cell].push(this.#stretches.length);
    this.#stretches.push({ cells, withEnds: [...cells, first - step, first + 5 * step] });
  }
}
