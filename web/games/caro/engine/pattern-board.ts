import { type CaroBoard, MARK_LETTERS } from "#core/games/caro/board";
import type { BoardOptions } from "#core/games/caro/game";
import { type Cell, cellsOf } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import { CELL_LIMIT } from "../../../engine/cell-groups";
import { zobristKeys } from "../../../engine/transpositions";
import {
  DIRECTIONS,
  directionBetween,
  firstOf,
  Lines,
  NO_DIRECTION,
  placeOf,
  STEPS,
  segmentIn,
} from "./lines";
import { BARE_FOUR, DOUBLE_THREE, FORK, FOUR, IDLE, patternOf, THREATS, WIN } from "./patterns";
import { edgeAt, enemyAt, type Shapes, SIGHT, shapesUnder } from "./shapes";
import { ThreatMap } from "./threat-map";
import { Worths, worthWithTurn } from "./worths";

/** No list of moves is longer. */
export const MOST_CELLS = 20 ** 2;

/** A code for each mark on each cell, and a last one for side 1's turn. */
const TURN = 2 * CELL_LIMIT;
const KEYS = zobristKeys(TURN + 1, 1);
const LOCKS = zobristKeys(TURN + 1, 2);

// An entry of the journal is what a cell had before a move changed it.
const CELL_AND_THREATS = 0;
const SHAPES = 1;
const WORTH = 2;
const FIELDS = 3;
const MOST_CHANGES = 1 + 2 * SIGHT * DIRECTIONS;

/** The bits that are set in a cell's threats if either side's is a three or more. */
const PRESSING = 0x66;

/** The rules' board, with what either side could make on each empty cell. */
export class PatternBoard {
  key = 0;
  lock = 0;
  emptyCells = 0;
  readonly cells: readonly Cell[];
  readonly lines: Lines;

  /** By cell, for both sides: a byte of shapes for each direction, the threats, and the worth. */
  private readonly cellShapes = new Int32Array(CELL_LIMIT);
  private readonly cellThreats = new Uint8Array(CELL_LIMIT);
  private readonly cellWorths = new Int32Array(CELL_LIMIT);
  private totalWorth = 0;

  /** Of the side to move, and of the other. */
  mover = new ThreatMap(0, this.cellShapes, this.cellThreats);
  waiter = new ThreatMap(1, this.cellShapes, this.cellThreats);

  private readonly worths = new Worths();
  private readonly shapes: Shapes;
  /** How far along a line a mark matters, and the bits of a segment that are so near. */
  private readonly sight: number;
  private readonly seen: number;
  /** Putting back what a move changed is far quicker than working it out again. */
  private readonly journal = new Int32Array(MOST_CELLS * MOST_CHANGES * FIELDS);
  private journalEnd = 0;
  /** For each move made, the total worth and the mover's last mark before it. */
  private readonly undo: number[] = [];

  constructor(
    readonly plain: CaroBoard,
    { size, rule }: BoardOptions,
  ) {
    this.cells = cellsOf(size);
    this.shapes = shapesUnder(rule);
    // In freestyle, what lies beyond a five never matters.
    this.sight = rule === "freestyle" ? SIGHT - 1 : SIGHT;
    this.seen = rule === "freestyle" ? ~(edgeAt(-SIGHT) | edgeAt(SIGHT)) : -1;
    this.emptyCells = this.cells.length;
    this.lines = new Lines(size);
    for (const cell of this.cells) this.findShapes(cell);
    this.journalEnd = 0;
    for (const side of [0, 1] as const) {
      for (const cell of this.cells)
        if (plain.letterAt(cell) === MARK_LETTERS[side]) this.put(cell, side);
    }
    if (plain.side === 1) this.changeTurn();
  }

  /** Whether the mover has a fork, and the time to make it. */
  canFork(): boolean {
    return this.mover.count(FORK) > 0 && this.waiter.count(WIN) === 0;
  }

  /** Whether the mover has a double three, and the waiter no four to put against it. */
  canDoubleThree(): boolean {
    const { mover, waiter } = this;
    if (mover.count(DOUBLE_THREE) === 0) return false;
    return (
      waiter.count(BARE_FOUR) + waiter.count(FOUR) + waiter.count(FORK) + waiter.count(WIN) === 0
    );
  }

  /** What all the patterns are worth to the mover. */
  worth(): number {
    return worthWithTurn(this.totalWorth, this.plain.side);
  }

  /** How much the two sides' patterns on a cell invite the mover to take it. */
  priorityAt(cell: Cell): number {
    return this.worths.priority(this.mover.patternAt(cell), this.waiter.patternAt(cell));
  }

  /** Lists the cells on which either side would build something, and returns the list's end. */
  listLively(list: Int32Array, start: number): number {
    const { cells, cellThreats } = this;
    let end = start;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      list[end] = cell;
      // With no branch, which would be mispredicted at every other cell.
      end += (cellThreats[cell]! + 0xff) >> 8;
    }
    return end;
  }

  /** The threat that the waiter could still make on a cell, were the mover to play `move`. */
  threatAfter(move: Cell, cell: Cell): number {
    if (move === cell) return IDLE;
    const direction = directionBetween(move, cell);
    if (direction === NO_DIRECTION) return this.waiter.threatAt(cell);
    const side = other(this.plain.side);
    const segment = this.lines.segmentAt(cell, direction, side) & this.seen;
    const shape = this.shapes.of(segment | enemyAt(((move - cell) / STEPS[direction]!) | 0));
    return THREATS[patternOf(withByte(this.cellShapes[cell]! >> (4 * side), direction, shape))]!;
  }

  make(cell: Cell): void {
    this.undo.push(this.totalWorth, this.mover.lastMark);
    this.mover.lastMark = cell;
    this.put(cell, this.plain.side);
    this.plain.make(cell);
    this.changeTurn();
  }

  unmake(cell: Cell): void {
    this.plain.unmake(cell);
    this.changeTurn();
    this.lift(cell, this.plain.side);
    this.mover.lastMark = this.undo.pop()!;
    this.totalWorth = this.undo.pop()!;
  }

  /** Hands the turn over. A second pass undoes the first. */
  pass(): void {
    this.plain.side = other(this.plain.side);
    this.changeTurn();
  }

  private changeTurn(): void {
    const { mover } = this;
    this.mover = this.waiter;
    this.waiter = mover;
    this.hash(TURN);
  }

  private put(mark: Cell, side: Side): void {
    const { lines, cellShapes, shapes, sight, seen } = this;
    lines.toggle(mark, side);
    this.emptyCells--;
    this.hash(2 * mark + side);
    this.reshape(mark, 0);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const first = lines.marksOf(0, mark, direction);
      const second = lines.marksOf(1, mark, direction);
      const step = STEPS[direction]!;
      const origin = mark - step * placeOf(mark, direction);
      for (let rest = lines.emptyNear(mark, direction, sight); rest; rest &= rest - 1) {
        const place = firstOf(rest);
        const cell = origin + step * place;
        const pair = shapes.ofBoth(segmentIn(first, second, place) & seen);
        const changed = withByte(cellShapes[cell]!, direction, pair);
        if (changed !== cellShapes[cell]) this.reshape(cell, changed);
      }
    }
  }

  /** Gives a cell new shapes, and journals what it had. */
  private reshape(cell: Cell, shapes: number): void {
    const { journal, journalEnd, cellShapes, cellWorths } = this;
    const first = patternOf(shapes);
    const second = patternOf(shapes >> 4);
    const worth = this.worths.ofCell(first, second);
    journal[journalEnd + CELL_AND_THREATS] = (cell << 8) | this.cellThreats[cell]!;
    journal[journalEnd + SHAPES] = cellShapes[cell]!;
    journal[journalEnd + WORTH] = cellWorths[cell]!;
    this.journalEnd = journalEnd + FIELDS;
    this.totalWorth = (this.totalWorth + worth - cellWorths[cell]!) | 0;
    cellShapes[cell] = shapes;
    cellWorths[cell] = worth;
    this.setThreats(cell, THREATS[first]! | (THREATS[second]! << 4));
  }

  private setThreats(cell: Cell, threats: number): void {
    if ((this.cellThreats[cell]! | threats) & PRESSING) this.regroup(cell, threats);
    this.cellThreats[cell] = threats;
  }

  private regroup(cell: Cell, threats: number): void {
    this.mover.regroup(cell, threats);
    this.waiter.regroup(cell, threats);
  }

  /** Reads the journal back to the mark's own cell, which was the first to change. */
  private lift(mark: Cell, side: Side): void {
    const { journal, cellShapes, cellWorths } = this;
    let end = this.journalEnd;
    for (let cell = 0; cell !== mark; ) {
      end -= FIELDS;
      cell = journal[end + CELL_AND_THREATS]! >> 8;
      cellShapes[cell] = journal[end + SHAPES]!;
      cellWorths[cell] = journal[end + WORTH]!;
      this.setThreats(cell, journal[end + CELL_AND_THREATS]! & 0xff);
    }
    this.journalEnd = end;
    this.lines.toggle(mark, side);
    this.emptyCells++;
    this.hash(2 * mark + side);
  }

  private findShapes(cell: Cell): void {
    let shapes = 0;
    for (const direction of STEPS.keys()) {
      const pair = this.shapes.ofBoth(this.lines.segmentAt(cell, direction, 0) & this.seen);
      shapes = withByte(shapes, direction, pair);
    }
    this.reshape(cell, shapes);
  }

  private hash(code: number): void {
    this.key ^= KEYS[code]!;
    this.lock ^= LOCKS[code]!;
  }
}

const withByte = (bytes: number, index: number, byte: number) =>
  (bytes & ~(0xff << (8 * index))) | (byte << (8 * index));
