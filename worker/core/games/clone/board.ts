import { other, type Side } from "#core/sides";
import { type Cell, cellsOf, ROW, rowsWithMargin } from "../cell";
import type { Board } from "../mechanics";
import { type Counters, FIFTY_MOVES, type Setup } from "../position";

export const PIECE_LETTERS = ["x", "o"] as const;
export const HOLE = "-";

export type CloneEnding = "wipeout" | "board-full" | "fifty-moves";

// A move has its target cell in the low ten bits. A jump has its source cell above those. A pass is
// 0.
export const PASS_MOVE = 0;
export const targetOf = (move: number): Cell => move & 0x3ff;
export const sourceOf = (move: number): Cell => move >> 10;
export const jumpOf = (source: Cell, target: Cell): number => (source << 10) | target;

export const rowOf = (cell: Cell) => cell >> 5;
export const columnOf = (cell: Cell) => cell & 31;
const bitOf = (cell: Cell) => 1 << columnOf(cell);
export const lowestColumn = (bits: number) => 31 - Math.clz32(bits & -bits);
/** Spreads the set bits of a row by one column each way. */
export const widen = (bits: number) => bits | (bits << 1) | (bits >> 1);

// Masks for the columns of one row of the 5×5 square around a cell.
const FIVE_WIDE = 0b11111;
const THREE_WIDE = 0b01110;
const BOTH_ENDS = 0b10001;

export const FIRST_ROW = 2;

/** A bitboard: each row is one integer with a bit for each column, so it is tested at once. */
export class CloneBoard implements Board {
  side: Side;
  quietPlies: number;
  moveNumber: number;

  readonly pieces: readonly [Int32Array, Int32Array];
  readonly empty: Int32Array;
  readonly lastRow: number;

  private readonly undo: number[] = [];

  constructor(
    size: number,
    readonly reach: number,
    { placement, side }: Setup,
    counters: Counters,
  ) {
    const rows = rowsWithMargin(size);
    this.side = side;
    this.quietPlies = counters.quietPlies;
    this.moveNumber = counters.moveNumber;
    this.pieces = [new Int32Array(rows), new Int32Array(rows)];
    this.empty = new Int32Array(rows);
    this.lastRow = FIRST_ROW + size - 1;
    for (const cell of cellsOf(size)) {
      const letter = placement.get(cell);
      if (letter === undefined) this.empty[rowOf(cell)]! |= bitOf(cell);
      else if (letter !== HOLE) this.pieces[letter === "x" ? 0 : 1][rowOf(cell)]! |= bitOf(cell);
    }
  }

  /** The cell's letter in a position, or "" if it is empty. */
  letterAt(cell: Cell): string {
    const row = rowOf(cell);
    if (this.empty[row]! & bitOf(cell)) return "";
    if (this.pieces[0][row]! & bitOf(cell)) return PIECE_LETTERS[0];
    return this.pieces[1][row]! & bitOf(cell) ? PIECE_LETTERS[1] : HOLE;
  }

  count(side: Side): number {
    let count = 0;
    for (let bits of this.pieces[side]) for (; bits; bits &= bits - 1) count++;
    return count;
  }

  ending(): CloneEnding | null {
    if (!this.hasPieces(0) || !this.hasPieces(1)) return "wipeout";
    if (!this.canMove(0) && !this.canMove(1)) return "board-full";
    return this.quietPlies >= FIFTY_MOVES ? "fifty-moves" : null;
  }

  generate(list: Int32Array, start: number): number {
    if (this.ending()) return start;
    const { empty } = this;
    const own = this.pieces[this.side];
    let end = start;
    for (let row = FIRST_ROW; row <= this.lastRow; row++) {
      const beside = widen(own[row - 1]! | own[row]! | own[row + 1]!);
      for (let copies = beside & empty[row]!; copies; copies &= copies - 1) {
        list[end++] = row * ROW + lowestColumn(copies);
      }
      for (let sources = own[row]!; sources; sources &= sources - 1) {
        const column = lowestColumn(sources);
        const source = (row * ROW + column) << 10;
        for (let rise = -2; rise <= 2; rise++) {
          const ring = (rise === -2 || rise === 2 ? FIVE_WIDE : BOTH_ENDS) << (column - 2);
          for (let jumps = ring & empty[row + rise]!; jumps; jumps &= jumps - 1) {
            list[end++] = source | ((row + rise) * ROW + lowestColumn(jumps));
          }
        }
      }
    }
    if (end === start) list[end++] = PASS_MOVE;
    return end;
  }

  make(move: number): void {
    const taken = move === PASS_MOVE ? 0 : this.takenFrom(targetOf(move));
    this.undo.push(this.quietPlies, taken);
    this.toggle(move, taken);
    const isCopy = move !== PASS_MOVE && sourceOf(move) === 0;
    this.quietPlies = isCopy ? 0 : this.quietPlies + 1;
    this.moveNumber += this.side;
    this.side = other(this.side);
  }

  unmake(move: number): void {
    this.side = other(this.side);
    this.moveNumber -= this.side;
    this.toggle(move, this.undo.pop()!);
    this.quietPlies = this.undo.pop()!;
  }

  /**
   * The enemy pieces within reach of a cell, packed as five bits for each row of the 5×5 square
   * around it.
   */
  private takenFrom(target: Cell): number {
    const enemy = this.pieces[other(this.side)];
    const columns = this.reach === 2 ? FIVE_WIDE : THREE_WIDE;
    let taken = 0;
    for (let rise = -this.reach; rise <= this.reach; rise++) {
      const near = enemy[rowOf(target) + rise]! >> (columnOf(target) - 2);
      taken |= (near & columns) << (5 * (rise + 2));
    }
    return taken;
  }

  /** Flips every bit that a move changes, so the same call both makes and unmakes it. */
  private toggle(move: number, taken: number): void {
    if (move === PASS_MOVE) return;
    const target = targetOf(move);
    this.togglePiece(target);
    if (sourceOf(move)) this.togglePiece(sourceOf(move));
    for (let row = rowOf(target) - 2, rest = taken; rest; row++, rest >>= 5) {
      const bits = (rest & FIVE_WIDE) << (columnOf(target) - 2);
      this.pieces[0][row]! ^= bits;
      this.pieces[1][row]! ^= bits;
    }
  }

  private togglePiece(cell: Cell): void {
    this.pieces[this.side][rowOf(cell)]! ^= bitOf(cell);
    this.empty[rowOf(cell)]! ^= bitOf(cell);
  }

  private hasPieces(side: Side): boolean {
    const own = this.pieces[side];
    for (let row = FIRST_ROW; row <= this.lastRow; row++) if (own[row]) return true;
    return false;
  }

  canMove(side: Side): boolean {
    const own = this.pieces[side];
    for (let row = FIRST_ROW; row <= this.lastRow; row++) {
      const near = own[row - 2]! | own[row - 1]! | own[row]! | own[row + 1]! | own[row + 2]!;
      if (widen(widen(near)) & this.empty[row]!) return true;
    }
    return false;
  }
}
