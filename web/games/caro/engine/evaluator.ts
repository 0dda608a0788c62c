// Caro as the shared search sees it: the moves worth trying, and the scores at its leaves and root.

import type { CaroBoard } from "#core/games/caro/board";
import { type CaroOptions, caroMechanics } from "#core/games/caro/game";
import { type Cell, cellAt } from "#core/games/cell";
import type { Budget } from "../../../engine/budget";
import {
  type Evaluator,
  lossAt,
  MAX_PLY,
  type Presearch,
  type Searchable,
  TACTICAL,
  type Tuning,
  UNKNOWN,
  winAt,
} from "../../../engine/evaluator";
import { swap2Opening } from "./opening";
import { MOST_CELLS, PatternBoard, type ThreatMap } from "./pattern-board";
import {
  BARE_FOUR,
  BUILDING,
  FORK,
  FORK_PLIES,
  FOUR,
  IDLE,
  NAIVE_WORTH,
  PRIORITY,
  TEMPO,
  THREE,
  WIN,
} from "./patterns";
import {
  listBlocks,
  listDefences,
  listParries,
  MOST_PLIES,
  NO_WIN,
  ThreatSearch,
} from "./threat-search";

const TUNING: Tuning = {
  pruning: { margin: 250, width: 6, reduction: 0.7 },
  handicaps: [
    { depth: 1, blur: 250, haste: 0.8 },
    { depth: 1, blur: 250, haste: 0.2 },
    { depth: 2, blur: 220, haste: 0 },
    { depth: 3, blur: 90, haste: 0 },
  ],
  clearLead: 800,
};

export const evaluator: Evaluator<CaroOptions, CaroBoard> = {
  mechanics: (options) => caroMechanics(options),
  searchable: (board, options) => new CaroPosition(board, options),
  tuning: () => TUNING,
  opening: (options) => (options.opening === "swap2" ? swap2Opening(options) : null),
};

/** These put a cell's priority for each side on the scale of `rankMove`. */
const OWN_PRIORITY = 600;
const ENEMY_PRIORITY = 400;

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

// The scores that need no search, each as `Searchable` describes it.

function knownScore(board: PatternBoard, ply: number): number {
  if (board.plain.winner !== null) return lossAt(ply);
  if (board.mover.count(WIN) > 0) return winAt(ply + 1);
  if (board.canFork()) return winAt(ply + FORK_PLIES);
  return board.emptyCells === 0 ? 0 : UNKNOWN;
}

const evaluate = ({ mover, waiter }: PatternBoard): number =>
  TEMPO + mover.worthToMover - waiter.worthToWaiter;

/** A beginner who has just moved thinks far more of their own threats than of the other's. */
const naiveScore = ({ plain, mover, waiter }: PatternBoard): number =>
  plain.winner === null ? (naiveWorthOf(mover) >> 2) - naiveWorthOf(waiter) : lossAt(0);

const naiveWorthOf = (threats: ThreatMap): number =>
  NAIVE_WORTH.reduce((sum, worth, threat) => sum + worth * threats.count(threat), 0);

/** The longest series of fours that is tried. */
const FOURS_PLIES = 11;
/** The cost of having nothing but fours to put against a three. */
const DESPERATION = 600;

/** Scores the positions where the search ends, in which neither side has a five to make. */
class Quiescence {
  private readonly fours: ThreatSearch;
  private readonly parries = new Int32Array(MAX_PLY * MOST_CELLS);

  constructor(private readonly board: PatternBoard) {
    this.fours = new ThreatSearch(board, FOUR);
  }

  score(alpha: number, beta: number, ply: number, budget: Budget): number {
    const { board } = this;
    const plies = board.mover.count(FOUR) > 0 ? this.fours.winWithin(FOURS_PLIES, budget) : NO_WIN;
    if (plies !== NO_WIN) return winAt(ply + plies);
    const mustParry = board.waiter.count(FORK) > 0 && ply < MAX_PLY;
    return mustParry ? this.bestParry(alpha, beta, ply, budget) : evaluate(board);
  }

  private bestParry(alpha: number, beta: number, ply: number, budget: Budget): number {
    const { board, parries } = this;
    const hasFour = board.mover.count(FOUR) + board.mover.count(BARE_FOUR) > 0;
    let best = hasFour ? evaluate(board) - DESPERATION : lossAt(ply + 1 + FORK_PLIES);
    const end = listParries(board, parries, ply * MOST_CELLS);
    for (let index = ply * MOST_CELLS; index < end && best < beta && budget.spend(); index++) {
      const move = parries[index]!;
      board.make(move);
      let score = knownScore(board, ply + 1);
      if (score === UNKNOWN) score = this.score(-beta, -Math.max(alpha, best), ply + 1, budget);
      board.unmake(move);
      best = Math.max(best, -score);
    }
    return best;
  }
}

// Each is a share of what the steps before it have left.
const SHARE_TO_WIN = 0.2;
const SHARE_TO_SEE_DANGER = 0.1;
const SHARE_TO_ESCAPE = 0.4;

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
