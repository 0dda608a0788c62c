import { type CaroBoard, MARK_LETTERS } from "#core/games/caro/board";
import type { BoardOptions } from "#core/games/caro/game";
import { type Cell, cellsOf, ROW, rowsWithMargin } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import { zobristKeys } from "../../../engine/transpositions";
import {
  edgeAt,
  enemyAt,
  FORK,
  IDLE,
  ownAt,
  type Pattern,
  type Shapes,
  SIGHT,
  seenBy,
  shapesUnder,
  THREATS,
  WIN,
  WORTH_TO_MOVER,
  WORTH_TO_WAITER,
  withShape,
} from "./patterns";

const LARGEST_SIZE = 20;
/** No list of moves is longer. */
export const MOST_CELLS = LARGEST_SIZE ** 2;
/** Every cell of every board is below this. */
const CELL_LIMIT = rowsWithMargin(LARGEST_SIZE) * ROW;

/** The step from cell to cell in each direction. */
export const STEPS = [1, ROW, ROW + 1, ROW - 1] as const;
export const DIRECTIONS = STEPS.length;

const OUTSIDE = 0;
const EMPTY = 1;
const MARKED = 2;

/** A code for each mark on each cell, and a last one for side 1's turn. */
const TURN = 2 * CELL_LIMIT;
const KEYS = zobristKeys(TURN + 1, 1);
const LOCKS = zobristKeys(TURN + 1, 2);

/** The rules' board, with what either side could make on each empty cell. */
export class PatternBoard {
  key = 0;
  lock = 0;
  emptyCells: number;
  /** Of the side to move, and of the other. */
  mover = new ThreatMap();
  waiter = new ThreatMap();

  private readonly threatMaps = [this.mover, this.waiter] as const;
  private readonly shapes: Shapes;
  private readonly sight: number;
  private readonly states = new Uint8Array(CELL_LIMIT);
  /** Side 0's, by cell and direction. A marked cell's go stale, and are right again once it is empty. */
  private readonly segments = new Int32Array(CELL_LIMIT * DIRECTIONS);

  constructor(
    readonly plain: CaroBoard,
    { size, rule }: BoardOptions,
  ) {
    const cells = cellsOf(size);
    this.shapes = shapesUnder(rule);
    // In freestyle, what lies beyond a five never matters.
    this.sight = rule === "freestyle" ? SIGHT - 1 : SIGHT;
    this.emptyCells = cells.length;
    for (const cell of cells) this.states[cell] = EMPTY;
    for (const cell of cells) this.findEdges(cell);
    for (const side of [0, 1] as const) {
      for (const cell of cells)
        if (plain.letterAt(cell) === MARK_LETTERS[side]) this.put(cell, side);
    }
    if (plain.side === 1) this.changeTurn();
  }

  isEmpty(cell: Cell): boolean {
    return cell >= 0 && cell < CELL_LIMIT && this.states[cell] === EMPTY;
  }

  /** Whether the mover has a fork, and the time to make it. */
  canFork(): boolean {
    return this.mover.count(FORK) > 0 && this.waiter.count(WIN) === 0;
  }

  make(cell: Cell): void {
    this.put(cell, this.plain.side);
    this.plain.make(cell);
    this.changeTurn();
  }

  unmake(cell: Cell): void {
    this.plain.unmake(cell);
    this.lift(cell, this.plain.side);
    this.changeTurn();
  }

  /** Hands the turn over. A second pass undoes the first. */
  pass(): void {
    this.plain.side = other(this.plain.side);
    this.changeTurn();
  }

  /** The threat that the waiter could still make on a cell, were the mover to play `move`. */
  threatAfter(move: Cell, cell: Cell): number {
    const pattern = this.waiter.patternAt(cell);
    if (move === cell) return IDLE;
    const direction = directionBetween(move, cell);
    if (direction === NO_DIRECTION) return THREATS[pattern]!;
    const segment = seenBy(other(this.plain.side), this.segments[cell * DIRECTIONS + direction]!);
    const shape = this.shapes.of(segment | enemyAt((move - cell) / STEPS[direction]!));
    return THREATS[withShape(pattern, direction, shape)]!;
  }

  private changeTurn(): void {
    const { mover } = this;
    this.mover = this.waiter;
    this.waiter = mover;
    this.hash(TURN);
  }

  private put(cell: Cell, side: Side): void {
    this.states[cell] = MARKED;
    this.emptyCells--;
    this.threatMaps[0].set(cell, 0);
    this.threatMaps[1].set(cell, 0);
    this.toggle(cell, side);
  }

  private lift(cell: Cell, side: Side): void {
    this.states[cell] = EMPTY;
    this.emptyCells++;
    this.threatMaps[0].set(cell, this.patternFor(0, cell));
    this.threatMaps[1].set(cell, this.patternFor(1, cell));
    this.toggle(cell, side);
  }

  /** Adds a mark to the hash and to the segments that take it in, or removes it. */
  private toggle(mark: Cell, side: Side): void {
    this.hash(2 * mark + side);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.toggleAlong(mark, side, direction, -1);
      this.toggleAlong(mark, side, direction, 1);
    }
  }

  private toggleAlong(mark: Cell, side: Side, direction: number, way: number): void {
    const { states, segments, shapes, sight, threatMaps } = this;
    const first = threatMaps[0];
    const second = threatMaps[1];
    const step = way * STEPS[direction]!;
    let cell = mark + step;
    for (let away = 1; away <= sight && states[cell] !== OUTSIDE; away++, cell += step) {
      if (states[cell] === MARKED) continue;
      const segment = segments[cell * DIRECTIONS + direction]! ^ seenBy(side, ownAt(-way * away));
      segments[cell * DIRECTIONS + direction] = segment;
      first.set(cell, withShape(first.patternAt(cell), direction, shapes.of(segment)));
      second.set(cell, withShape(second.patternAt(cell), direction, shapes.of(seenBy(1, segment))));
    }
  }

  private patternFor(side: Side, cell: Cell): Pattern {
    let pattern = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const shape = this.shapes.of(seenBy(side, this.segments[cell * DIRECTIONS + direction]!));
      pattern = withShape(pattern, direction, shape);
    }
    return pattern;
  }

  private findEdges(cell: Cell): void {
    for (const [direction, step] of STEPS.entries()) {
      for (let offset = -SIGHT; offset <= SIGHT; offset++) {
        if (!this.isEmpty(cell + offset * step))
          this.segments[cell * DIRECTIONS + direction]! |= edgeAt(offset);
      }
    }
  }

  private hash(code: number): void {
    this.key ^= KEYS[code]!;
    this.lock ^= LOCKS[code]!;
  }
}

const NO_DIRECTION = -1;
const FARTHEST = SIGHT * (ROW + 1);
const DIRECTION_BY_DISTANCE = Int8Array.from({ length: FARTHEST + 1 }, (_, distance) =>
  STEPS.findIndex((step) => distance % step === 0 && distance / step <= SIGHT),
);

/** The direction in which two different cells are in sight of each other, or NO_DIRECTION. */
function directionBetween(a: Cell, b: Cell): number {
  const distance = Math.abs(a - b);
  return distance > FARTHEST ? NO_DIRECTION : DIRECTION_BY_DISTANCE[distance]!;
}

/** What one side could make on each empty cell, with the totals kept up to date. */
export class ThreatMap {
  /** The worth of them all if this side is to move, and if it is not. */
  worthToMover = 0;
  worthToWaiter = 0;

  private readonly patterns = new Uint16Array(CELL_LIMIT);
  private readonly byThreat = new CellGroups(WIN + 1);

  patternAt(cell: Cell): Pattern {
    return this.patterns[cell]!;
  }

  threatAt(cell: Cell): number {
    return THREATS[this.patterns[cell]!]!;
  }

  /** How many cells would make this threat. Idle ones are not counted. */
  count(threat: number): number {
    return this.byThreat.size(threat);
  }

  cellWith(threat: number, index = 0): Cell {
    return this.byThreat.at(threat, index);
  }

  /** Lists the cells that would make this threat or a greater one, and returns the list's end. */
  listFrom(least: number, list: Int32Array, start: number): number {
    let end = start;
    for (let threat = WIN; threat >= least; threat--) {
      for (let index = this.count(threat) - 1; index >= 0; index--) {
        list[end++] = this.cellWith(threat, index);
      }
    }
    return end;
  }

  /** Shortens a list to the cells whose threat is in this range, and returns its new end. */
  keepBetween(least: number, most: number, list: Int32Array, start: number, end: number): number {
    let kept = start;
    for (let index = start; index < end; index++) {
      const threat = this.threatAt(list[index]!);
      if (threat >= least && threat <= most) list[kept++] = list[index]!;
    }
    return kept;
  }

  set(cell: Cell, pattern: Pattern): void {
    const old = this.patterns[cell]!;
    if (old === pattern) return;
    this.patterns[cell] = pattern;
    this.worthToMover += WORTH_TO_MOVER[pattern]! - WORTH_TO_MOVER[old]!;
    this.worthToWaiter += WORTH_TO_WAITER[pattern]! - WORTH_TO_WAITER[old]!;
    const oldThreat = THREATS[old]!;
    const threat = THREATS[pattern]!;
    if (oldThreat === threat) return;
    if (oldThreat !== IDLE) this.byThreat.remove(oldThreat, cell);
    if (threat !== IDLE) this.byThreat.add(threat, cell);
  }
}

/** Cells sorted into numbered groups, which can be counted and listed with no scan of the board. */
class CellGroups {
  private readonly members: Int16Array;
  private readonly sizes: Int32Array;
  private readonly places = new Int32Array(CELL_LIMIT);

  constructor(groups: number) {
    this.members = new Int16Array(groups * MOST_CELLS);
    this.sizes = new Int32Array(groups);
  }

  size(group: number): number {
    return this.sizes[group]!;
  }

  /** The order changes as cells come and go. */
  at(group: number, index: number): Cell {
    return this.members[group * MOST_CELLS + index]!;
  }

  add(group: number, cell: Cell): void {
    const place = group * MOST_CELLS + this.sizes[group]!++;
    this.members[place] = cell;
    this.places[cell] = place;
  }

  remove(group: number, cell: Cell): void {
    const last = this.at(group, --this.sizes[group]!);
    const place = this.places[cell]!;
    this.members[place] = last;
    this.places[last] = place;
  }
}
