import type { Cell } from "#core/games/cell";
import type { Budget } from "../../../engine/budget";
import { lossAt, winAt } from "../../../engine/scores";
import type { Presearch } from "../../../engine/searchable";
import type { PatternBoard } from "./pattern-board";
import { THREE, WIN } from "./patterns";
import { MOST_PLIES, NO_WIN, ThreatSearch } from "./threat-search";

// Each is a share of what the steps before it have left.
const SHARE_TO_WIN = 0.2;
const SHARE_TO_SEE_DANGER = 0.1;
const SHARE_TO_ESCAPE = 0.4;

/** Finds a forced win for the mover, or else weeds out the moves that allow one. */
export class RootThreatScan {
  private readonly search: ThreatSearch;

  constructor(private readonly board: PatternBoard) {
    this.search = new ThreatSearch(board, THREE);
  }

  scan(moves: readonly Cell[], budget: Budget): Presearch {
    const win = budget.lend(SHARE_TO_WIN, (part) => this.search.findWin(part));
    if (win) return { moves: [win.move], score: winAt(win.plies) };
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
