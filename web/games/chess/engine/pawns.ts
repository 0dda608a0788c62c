// What depends only on where the pawns and the kings stand. They seldom move, so it is cached.

import { type Cell, fileOf, ROW } from "#core/games/cell";
import { colourOf, forwardOf, KING, PAWN } from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { kingSteps } from "./geometry";
import { ORDINALS } from "./material";
import { pawnsOf, type TrackedBoard } from "./tracked-board";
import {
  ABREAST,
  BACKWARD,
  DOUBLED,
  FILE,
  FILES,
  ISOLATED,
  MATERIAL,
  PASSED,
  PASSED_KINGS,
  PAWN_PLACE,
  type Places,
  RANK,
  RANKS,
  SHELTER,
  SPAN,
  STORM,
  SUPPORTED,
  weights,
} from "./weights";

const INDEX_BITS = 14;

// An entry's sums are White's. Its last two fields are by side: a bit for each column that has a
// pawn, and sixteen bits higher for each that has a passed one.
const KEY = 0;
const EARLY = 1;
const LATE = 2;
const COLUMNS = 3;
const FIELDS = 5;

export class PawnStructure {
  private readonly entries = new Int32Array(FIELDS << INDEX_BITS);
  private entry = 0;
  /** By side and column, a bit for each row that has a pawn. */
  private readonly rows = [new Int32Array(ROW), new Int32Array(ROW)] as const;

  constructor(
    private readonly tracked: TrackedBoard,
    private readonly places: Places,
  ) {}

  /** Begins the sum of an evaluation. */
  begin(): void {
    const { entries } = this;
    const { pawnKey, board } = this.tracked;
    const entry = (pawnKey >>> (32 - INDEX_BITS)) * FIELDS;
    const sign = board.side === 0 ? 1 : -1;
    this.entry = entry;
    if (entries[entry + KEY] === pawnKey && !weights.trace) {
      weights.early = Math.imul(sign, entries[entry + EARLY]!);
      weights.late = Math.imul(sign, entries[entry + LATE]!);
      return;
    }
    this.findRows(0);
    this.findRows(1);
    entries[entry + COLUMNS] = this.addSide(0, sign);
    entries[entry + COLUMNS + 1] = this.addSide(1, -sign);
    entries[entry + KEY] = pawnKey;
    entries[entry + EARLY] = Math.imul(sign, weights.early);
    entries[entry + LATE] = Math.imul(sign, weights.late);
  }

  hasPawnOnFile(side: Side, cell: Cell): boolean {
    return ((this.entries[this.entry + COLUMNS + side]! >> (cell & 31)) & 1) === 1;
  }

  hasPasserOnFile(side: Side, cell: Cell): boolean {
    return ((this.entries[this.entry + COLUMNS + side]! >> (16 + (cell & 31))) & 1) === 1;
  }

  private findRows(side: Side): void {
    const { men } = this.tracked;
    const rows = this.rows[side].fill(0);
    for (let index = men.size(pawnsOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(pawnsOf(side), index);
      rows[cell & 31]! |= 1 << (cell >> 5);
    }
  }

  /** Returns the side's columns. */
  private addSide(side: Side, sign: number): number {
    const { men } = this.tracked;
    let columns = 0;
    weights.add(MATERIAL, 0, Math.imul(sign, men.size(pawnsOf(side))));
    for (let index = men.size(pawnsOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(pawnsOf(side), index);
      const isPassed = this.addPawn(side, cell, sign);
      if (isPassed) this.addPasser(side, cell, sign);
      columns |= (isPassed ? 0x10001 : 1) << (cell & 31);
    }
    this.addKing(side, sign);
    return columns;
  }

  /** Says whether it is passed. */
  private addPawn(side: Side, cell: Cell, sign: number): boolean {
    const { places } = this;
    const { board } = this.tracked;
    const { pieces } = board;
    const own = this.rows[side];
    const enemy = this.rows[other(side)];
    const pawn = colourOf(side) | PAWN;
    const column = cell & 31;
    const ahead = rowsAhead(side, cell);
    const behind = cell - forwardOf(side);
    const steps = this.tracked.stepsToPromote(side, cell);
    const neighbours = own[column - 1]! | own[column + 1]!;
    const isOpposed = enemy[column]! & ahead ? 1 : 0;

    weights.add(PAWN_PLACE, places.rank(side, cell) * 5 + (places.file(cell) % 5), sign);
    if (!(neighbours & ~ahead)) weights.add(neighbours ? BACKWARD : ISOLATED, isOpposed, sign);
    if (pieces[behind - 1] === pawn || pieces[behind + 1] === pawn)
      weights.add(SUPPORTED, steps, sign);
    if (pieces[cell + 1] === pawn) weights.add(ABREAST, steps, sign);
    if (own[column]! & ahead) weights.add(DOUBLED, 0, sign);
    return !((own[column]! | enemy[column - 1]! | enemy[column]! | enemy[column + 1]!) & ahead);
  }

  private addPasser(side: Side, cell: Cell, sign: number): void {
    const { kings } = this.tracked.board;
    const steps = this.tracked.stepsToPromote(side, cell);
    const stop = cell + forwardOf(side);
    const distanceOf = (king: Cell) => Math.imul(sign, Math.min(kingSteps(king, stop), 6) - 4);
    weights.add(PASSED, steps, sign);
    weights.add(PASSED_KINGS, steps, distanceOf(kings[side]));
    weights.add(PASSED_KINGS, SPAN + steps, distanceOf(kings[other(side)]));
  }

  /** Where he stands, and the nearest pawns ahead on his file and those beside it. */
  private addKing(side: Side, sign: number): void {
    const { places, rows } = this;
    const { kings, variant } = this.tracked.board;
    const king = kings[side];
    weights.add(RANK, ORDINALS[KING]! * RANKS + places.rank(side, king), sign);
    weights.add(FILE, ORDINALS[KING]! * FILES + places.file(king), sign);
    const file = fileOf(king);
    const middle = king + (file === 0 ? 1 : file === variant.size - 1 ? -1 : 0);
    for (let cell = middle - 1; cell <= middle + 1; cell++) {
      const half = cell === king ? 0 : 5;
      weights.add(SHELTER, half + gapAhead(side, cell, rows[side][cell & 31]!), sign);
      weights.add(STORM, half + gapAhead(side, cell, rows[other(side)][cell & 31]!), sign);
    }
  }
}

const rowsAhead = (side: Side, cell: Cell) =>
  side === 0 ? -2 << (cell >> 5) : (1 << (cell >> 5)) - 1;

/** The steps ahead to the nearest of these rows, up to 4, or 0 if there is none. */
function gapAhead(side: Side, cell: Cell, rows: number): number {
  const ahead = rows & rowsAhead(side, cell);
  if (!ahead) return 0;
  const nearest = 31 - Math.clz32(side === 0 ? ahead & -ahead : ahead);
  return Math.min(Math.abs(nearest - (cell >> 5)), 4);
}
