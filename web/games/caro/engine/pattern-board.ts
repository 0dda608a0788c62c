import { type CaroBoard, MARK_LETTERS } from "#core/games/caro/board";
import type { CaroOptions } from "#core/games/caro/game";
import { type Cell, cellsOf } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import { hashCodes } from "../../../engine/hashing";
import { LINES, lineBetween, NO_LINE, ROOM, STEPS } from "./geometry";
import { FORK, IDLE, type Pattern, THREATS, WIN, withShape } from "./patterns";
import { Prospects } from "./prospects";
import { edgeAt, enemyAt, ownAt, type Shapes, SIGHT, seenBy, shapesUnder } from "./shapes";

const OUTSIDE = 0;
const EMPTY = 1;
const MARKED = 2;

/** A code for each mark on each cell, and a last one for side 1's turn. */
const TURN = 2 * ROOM;
const KEYS = hashCodes(TURN + 1, 1);
const LOCKS = hashCodes(TURN + 1, 2);

/** The rules' board, with what either side could make on each empty cell. */
export class PatternBoard {
  key = 0;
  lock = 0;
  emptyCells: number;
  /** Of the side to move, and of the other. */
  mover = new Prospects();
  waiter = new Prospects();

  private readonly prospects = [this.mover, this.waiter] as const;
  private readonly shapes: Shapes;
  private readonly sight: number;
  private readonly states = new Uint8Array(ROOM);
  /** Side 0's, by cell and line. A marked cell's go stale, and are right again once it is empty. */
  private readonly views = new Int32Array(ROOM * LINES);

  constructor(
    readonly plain: CaroBoard,
    { size, rule }: CaroOptions,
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
    return cell >= 0 && cell < ROOM && this.states[cell] === EMPTY;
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
    const line = lineBetween(move, cell);
    if (line === NO_LINE) return THREATS[pattern]!;
    const view = seenBy(other(this.plain.side), this.views[cell * LINES + line]!);
    const shape = this.shapes.of(view | enemyAt((move - cell) / STEPS[line]!));
    return THREATS[withShape(pattern, line, shape)]!;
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
    this.prospects[0].set(cell, 0);
    this.prospects[1].set(cell, 0);
    this.toggle(cell, side);
  }

  private lift(cell: Cell, side: Side): void {
    this.states[cell] = EMPTY;
    this.emptyCells++;
    this.prospects[0].set(cell, this.patternFor(0, cell));
    this.prospects[1].set(cell, this.patternFor(1, cell));
    this.toggle(cell, side);
  }

  /** Adds a mark to the hash and to the views that take it in, or removes it. */
  private toggle(mark: Cell, side: Side): void {
    this.hash(2 * mark + side);
    for (let line = 0; line < LINES; line++) {
      this.toggleAlong(mark, side, line, -1);
      this.toggleAlong(mark, side, line, 1);
    }
  }

  private toggleAlong(mark: Cell, side: Side, line: number, way: number): void {
    const { states, views, shapes, sight, prospects } = this;
    const first = prospects[0];
    const second = prospects[1];
    const step = way * STEPS[line]!;
    let cell = mark + step;
    for (let away = 1; away <= sight && states[cell] !== OUTSIDE; away++, cell += step) {
      if (states[cell] === MARKED) continue;
      const view = views[cell * LINES + line]! ^ seenBy(side, ownAt(-way * away));
      views[cell * LINES + line] = view;
      first.set(cell, withShape(first.patternAt(cell), line, shapes.of(view)));
      second.set(cell, withShape(second.patternAt(cell), line, shapes.of(seenBy(1, view))));
    }
  }

  private patternFor(side: Side, cell: Cell): Pattern {
    let pattern = 0;
    for (let line = 0; line < LINES; line++) {
      const shape = this.shapes.of(seenBy(side, this.views[cell * LINES + line]!));
      pattern = withShape(pattern, line, shape);
    }
    return pattern;
  }

  private findEdges(cell: Cell): void {
    for (const [line, step] of STEPS.entries()) {
      for (let offset = -SIGHT; offset <= SIGHT; offset++) {
        if (!this.isEmpty(cell + offset * step)) this.views[cell * LINES + line]! |= edgeAt(offset);
      }
    }
  }

  private hash(code: number): void {
    this.key ^= KEYS[code]!;
    this.lock ^= LOCKS[code]!;
  }
}
