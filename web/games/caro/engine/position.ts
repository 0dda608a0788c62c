import type { CaroBoard } from "#core/games/caro/board";
import type { CaroOptions } from "#core/games/caro/game";
import { type Cell, cellAt } from "#core/games/cell";
import type { Budget } from "../../../engine/budget";
import { type Presearch, type Searchable, TACTICAL } from "../../../engine/searchable";
import { Quiescence } from "./horizon";
import { RootThreatScan } from "./lookout";
import { PatternBoard } from "./pattern-board";
import { BARE_FOUR, BUILDING, FORK, IDLE, WIN } from "./patterns";
import { listBlocks, listDefences } from "./replies";
import { evaluate, knownScore, naiveScore } from "./scoring";
import { PRIORITY } from "./weights";

/** These put a cell's priority for each side on the scale of `rankMove`. */
const OWN_PRIORITY = 600;
const ENEMY_PRIORITY = 400;

/** Caro as the shared search sees it. */
export class CaroPosition implements Searchable {
  private readonly board: PatternBoard;
  private readonly quiescence: Quiescence;
  private readonly threatScan: RootThreatScan;
  private readonly centre: Cell;
  private readonly cells: number;

  constructor(plain: CaroBoard, options: CaroOptions) {
    this.board = new PatternBoard(plain, options);
    this.quiescence = new Quiescence(this.board);
    this.threatScan = new RootThreatScan(this.board);
    this.centre = cellAt(options.size >> 1, options.size >> 1);
    this.cells = options.size ** 2;
  }

  get key(): number {
    return this.board.key;
  }

  get lock(): number {
    return this.board.lock;
  }

  generate(list: Int32Array, start: number): number {
    const { board } = this;
    const { mover, waiter } = board;
    if (board.emptyCells === this.cells) return only(this.centre, list, start);
    if (mover.count(WIN) > 0) return mover.listFrom(WIN, list, start);
    if (waiter.count(WIN) > 0) {
      const end = listBlocks(board, list, start);
      return end > start ? end : waiter.listFrom(WIN, list, start);
    }
    // Only the root's list starts at 0. There a hasty player must be free to overlook a three.
    if (waiter.count(FORK) > 0 && start > 0) {
      const end = listDefences(board, list, start);
      return end > start ? end : only(waiter.cellWith(FORK), list, start);
    }
    const end = this.listCandidates(list, start);
    return end > start ? end : board.plain.generate(list, start);
  }

  make(move: Cell): void {
    this.board.make(move);
  }

  unmake(move: Cell): void {
    this.board.unmake(move);
  }

  knownScore(ply: number): number {
    return knownScore(this.board, ply);
  }

  scoreWithNoMove(): number {
    return 0;
  }

  evaluate(): number {
    return evaluate(this.board);
  }

  naiveScore(): number {
    return naiveScore(this.board);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget);
  }

  isUrgent(): boolean {
    return this.board.waiter.count(WIN) > 0;
  }

  rankMove(move: Cell): number {
    const { mover, waiter } = this.board;
    const own = OWN_PRIORITY * PRIORITY[mover.patternAt(move)]!;
    const enemy = ENEMY_PRIORITY * PRIORITY[waiter.patternAt(move)]!;
    // The few parries of a three are all searched in full. Fours that only put it off need not be.
    const mayParry = waiter.count(FORK) > 0 && mover.threatAt(move) < BARE_FOUR;
    return own + enemy + (mayParry ? TACTICAL : 0);
  }

  historyIndex(move: Cell): number {
    return 2 * move + this.board.plain.side;
  }

  makeNullMove(): boolean {
    if (this.board.waiter.count(FORK) > 0) return false;
    this.board.pass();
    return true;
  }

  unmakeNullMove(): void {
    this.board.pass();
  }

  presearch(moves: readonly Cell[], budget: Budget): Presearch {
    return this.threatScan.scan(moves, budget);
  }

  /** The cells on which either side would build something. */
  private listCandidates(list: Int32Array, start: number): number {
    const { mover, waiter } = this.board;
    const ownEnd = mover.listFrom(BUILDING, list, start);
    const bothEnd = waiter.listFrom(BUILDING, list, ownEnd);
    return mover.keepBetween(IDLE, IDLE, list, ownEnd, bothEnd);
  }
}

function only(move: Cell, list: Int32Array, start: number): number {
  list[start] = move;
  return start + 1;
}
