// Caro's side of the shared search: which moves are worth trying, and how positions are scored.
//
// The engine describes each empty cell by what a mark there would make, at three levels:
// - a shape, such as an open three, in one direction (`shapes.ts`);
// - a pattern, which is the four directions' shapes together (`patterns.ts`);
// - a threat, which says how forcing that pattern is (`patterns.ts`).
//
// `PatternBoard` keeps these up to date as moves are made. The evaluation and the ranking of moves
// add up tuned weights for the patterns (`features.ts`), and `ThreatSearch` looks for forced wins.
// Throughout, the mover is the side to move, and the opponent is the other side.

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
import {
  listBlocks,
  listLikelyDefences,
  MAX_WIN_PLIES,
  NO_WIN,
  ThreatSearch,
} from "./threat-search";
import { weights } from "./weights";

const TUNING: Tuning = {
  pruning: { maxDepth: 5, moveCount: 5, baseReduction: 0, reduction: 0.8, rankStep: 33_000 },
  skillLevels: [
    { depth: 1, noise: 250, naiveRate: 0.82 },
    { depth: 1, noise: 450, naiveRate: 0.3 },
    { depth: 1, noise: 620, naiveRate: 0 },
    { depth: 2, noise: 330, naiveRate: 0 },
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

/** Scales the tuned ranks of moves to match the history scores that the search adds to them. */
const RANK_SCALE = 16;
const FUTILITY_MARGIN = 360;

class CaroPosition implements Searchable {
  private readonly board: PatternBoard;
  private readonly quiescence: Quiescence;
  private readonly threatScan: RootThreatScan;
  private readonly centre: Cell;
  private readonly cells: number;

  constructor(rulesBoard: CaroBoard, options: CaroOptions) {
    this.board = new PatternBoard(rulesBoard, options);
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
    const { mover, opponent } = board;
    if (board.emptyCells === this.cells) return only(this.centre, list, start);
    if (mover.count(WIN) > 0) return mover.listFrom(WIN, list, start);
    if (opponent.count(WIN) > 0) {
      const end = listBlocks(board, list, start);
      return end > start ? end : opponent.listFrom(WIN, list, start);
    }
    // Below the root, only defences against an open three are tried. The root, whose list starts at
    // 0, keeps every move, so that a weak level can overlook the three.
    if (opponent.count(FORK) > 0 && start > 0) {
      const end = listLikelyDefences(board, list, start);
      return end > start ? end : only(opponent.cellWith(FORK), list, start);
    }
    const end = board.listCandidates(list, start);
    return end > start ? end : board.rulesBoard.generate(list, start);
  }

  generateLastResorts(list: Int32Array, start: number): number {
    const { mover, opponent } = this.board;
    const facesThree = opponent.count(FORK) > 0 && opponent.count(WIN) === 0 && start > 0;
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

  futilityMargin(): number {
    return FUTILITY_MARGIN;
  }

  naiveScore(): number {
    return naiveScore(this.board);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget);
  }

  isThreatened(): boolean {
    const { opponent } = this.board;
    return opponent.count(WIN) > 0 || opponent.count(FORK) > 0;
  }

  /**
   * A three that was delayed by a four is not new. If it were, the search would be extended through
   * every order of the fours.
   */
  isNewThreat(): boolean {
    const { opponent } = this.board;
    if (opponent.count(WIN) > 0) return true;
    return directionBetween(opponent.lastMark, opponent.cellWith(FORK)) !== NO_DIRECTION;
  }

  rankMove(move: Cell): number {
    const { mover, opponent } = this.board;
    // The few parries of a three come before the fours that only delay it.
    const mayParry = opponent.count(FORK) > 0 && mover.threatAt(move) < BARE_FOUR;
    return RANK_SCALE * rankMove(this.board, move) + (mayParry ? 2 * TACTICAL : 0);
  }

  historyIndex(move: Cell): number {
    return 2 * move + this.board.rulesBoard.side;
  }

  presearch(moves: readonly Cell[], budget: Budget): Presearch {
    return this.threatScan.scan(moves, budget);
  }
}

function only(move: Cell, list: Int32Array, start: number): number {
  list[start] = move;
  return start + 1;
}

/** The value that a beginner sees in a cell, by its threat. */
const NAIVE_VALUES = [0, 12, 70, 70, 70, 120, 300, 500];

/**
 * The opponent here is the beginner who has just moved, and who values their own threats far above
 * the other side's.
 */
function naiveScore({ rulesBoard, cells, mover, opponent }: PatternBoard): number {
  const totalOf = (threats: ThreatMap) =>
    cells.reduce((sum, cell) => sum + NAIVE_VALUES[threats.threatAt(cell)]!, 0);
  return rulesBoard.winner === null ? (totalOf(mover) >> 2) - totalOf(opponent) : lossAt(0);
}

// The shares of the budget for the three steps of `scan`. Each is a share of what is still left.
const SHARE_TO_WIN = 0.1;
const SHARE_TO_SEE_DANGER = 0.05;
const SHARE_TO_ESCAPE = 0.15;

/** Before the main search, finds a forced win, or else drops the moves that allow one. */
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

  /** Whether the opponent would have a forced win if it were the opponent's turn. */
  private isInDanger(budget: Budget): boolean {
    const { board } = this;
    if (board.opponent.count(WIN) > 0) return true;
    board.pass();
    const win = this.search.findWin(budget);
    board.pass();
    return win !== null;
  }

  /**
   * Drops the moves that lose soonest first, so that if every move loses, the longest defences are
   * left.
   */
  private findEscapes(all: readonly Cell[], budget: Budget): Presearch {
    let moves = all;
    for (let limit = 1; limit <= MAX_WIN_PLIES && !budget.isSpent; limit += 2) {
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
