// Caro as the shared search sees it: the moves worth trying, and the scores at its leaves and root.

import type { CaroBoard } from "#core/games/caro/board";
import { type CaroOptions, caroMechanics } from "#core/games/caro/game";
import { type Cell, cellAt } from "#core/games/cell";
import type { Budget } from "../../../engine/budget";
import {
  type Evaluator,
  lossAt,
  type Presearch,
  type Searchable,
  TACTICAL,
  type Tuning,
  winAt,
} from "../../../engine/evaluator";
import { evaluate, rankMove } from "./features";
import { directionBetween, NO_DIRECTION } from "./lines";
import { swap2Opening } from "./opening";
import { PatternBoard } from "./pattern-board";
import { BARE_FOUR, FORK, THREE, WIN } from "./patterns";
import { knownScore, Quiescence } from "./quiescence";
import type { ThreatMap } from "./threat-map";
import { listBlocks, listLikelyDefences, MOST_PLIES, NO_WIN, ThreatSearch } from "./threat-search";
import { weights } from "./worths";

const TUNING: Tuning = {
  pruning: { width: 7, reduction: 0.65, rankStep: 26_000 },
  handicaps: [
    { depth: 1, blur: 250, haste: 0.82 },
    { depth: 1, blur: 450, haste: 0.3 },
    { depth: 1, blur: 620, haste: 0 },
    { depth: 2, blur: 330, haste: 0 },
  ],
  clearLead: 800,
};

export const evaluator: Evaluator<CaroOptions, CaroBoard> = {
  mechanics: (options) => caroMechanics(options),
  searchable: (board, options) => new CaroPosition(board, options),
  tuning: () => TUNING,
  weights: () => weights,
  opening: (options) => (options.opening === "swap2" ? swap2Opening(options) : null),
};

/** Puts the learnt ranking of moves on the scale of `rankMove`. */
const RANK_SCALE = 16;
const MARGIN = 190;

class CaroPosition implements Searchable {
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
      const end = listLikelyDefences(board, list, start);
      return end > start ? end : only(waiter.cellWith(FORK), list, start);
    }
    const end = board.listLively(list, start);
    return end > start ? end : board.plain.generate(list, start);
  }

  generateLastResorts(list: Int32Array, start: number): number {
    const { mover, waiter } = this.board;
    const facesThree = waiter.count(FORK) > 0 && waiter.count(WIN) === 0 && start > 0;
    return facesThree ? mover.listFrom(BARE_FOUR, list, start) : start;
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

  margin(): number {
    return MARGIN;
  }

  naiveScore(): number {
    return naiveScore(this.board);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget);
  }

  isUrgent(): boolean {
    const { waiter } = this.board;
    return waiter.count(WIN) > 0 || waiter.count(FORK) > 0;
  }

  /** Not a three that a four has put off, or every order of the fours would be searched for free. */
  isNewThreat(): boolean {
    const { waiter } = this.board;
    if (waiter.count(WIN) > 0) return true;
    return directionBetween(waiter.lastMark, waiter.cellWith(FORK)) !== NO_DIRECTION;
  }

  rankMove(move: Cell): number {
    const { mover, waiter } = this.board;
    // The few parries of a three are all searched in full. Fours that only put it off need not be.
    const mayParry = waiter.count(FORK) > 0 && mover.threatAt(move) < BARE_FOUR;
    return RANK_SCALE * rankMove(this.board, move) + (mayParry ? 2 * TACTICAL : 0);
  }

  historyIndex(move: Cell): number {
    return 2 * move + this.board.plain.side;
  }

  presearch(moves: readonly Cell[], budget: Budget): Presearch {
    return this.threatScan.scan(moves, budget);
  }
}

function only(move: Cell, list: Int32Array, start: number): number {
  list[start] = move;
  return start + 1;
}

/** How much a beginner makes of a cell, by its threat. */
const NAIVE_WORTH = [0, 12, 70, 70, 70, 120, 300, 500];

/** A beginner who has just moved thinks far more of their own threats than of the other's. */
function naiveScore({ plain, cells, mover, waiter }: PatternBoard): number {
  const worthOf = (threats: ThreatMap) =>
    cells.reduce((sum, cell) => sum + NAIVE_WORTH[threats.threatAt(cell)]!, 0);
  return plain.winner === null ? (worthOf(mover) >> 2) - worthOf(waiter) : lossAt(0);
}

// Each is a share of what the steps before it have left.
const SHARE_TO_WIN = 0.1;
const SHARE_TO_SEE_DANGER = 0.05;
const SHARE_TO_ESCAPE = 0.15;

/** Finds a forced win for the mover, or else weeds out the moves that allow one. */
class RootThreatScan {
  private readonly search: ThreatSearch;

  constructor(private readonly board: PatternBoard) {
    this.search = new ThreatSearch(board, THREE);
  }

  scan(moves: readonly Cell[], budget: Budget): Presearch {
    const win = budget.lend(SHARE_TO_WIN, (part) => this.search.findWin(part));
    if (win && moves.includes(win.move)) return { moves: [win.move], score: winAt(win.plies) };
    if (!budget.lend(SHARE_TO_SEE_DANGER, (part) => this.isInDanger(part))) return { moves };
    return budget.lend(SHARE_TO_ESCAPE, (part) => this.findEscapes(moves, part));
  }

  /** Whether the waiter would have a forced win if it were to move. */
  private isInDanger(budget: Budget): boolean {
    const { board } = this;
    if (board.waiter.count(WIN) > 0) return true;
    board.pass();
    const win = this.search.findWin(budget);
    board.pass();
    return win !== null;
  }

  /** The quickest losers go first, so that if every move loses, the most stubborn are left. */
  private findEscapes(all: readonly Cell[], budget: Budget): Presearch {
    let moves = all;
    for (let limit = 1; limit <= MOST_PLIES && !budget.isSpent; limit += 2) {
      const left = moves.filter((move) => !this.losesWithin(move, limit, budget));
      if (left.length === 0) return { moves, score: lossAt(limit + 1) };
      moves = left;
    }
    return { moves };
  }

  private losesWithin(move: Cell, limit: number, budget: Budget): boolean {
    if (!budget.spend()) return false;
    this.board.make(move);
    const plies = this.search.winWithin(limit, budget);
    this.board.unmake(move);
    return plies !== NO_WIN;
  }
}
