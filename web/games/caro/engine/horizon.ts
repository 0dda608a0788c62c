import type { Budget } from "../../../engine/budget";
import { lossAt, MAX_PLY, UNKNOWN, winAt } from "../../../engine/scores";
import { MOST_CELLS } from "./geometry";
import type { PatternBoard } from "./pattern-board";
import { BARE_FOUR, FORK, FORK_PLIES, FOUR } from "./patterns";
import { listParries } from "./replies";
import { evaluate, knownScore } from "./scoring";
import { NO_WIN, ThreatSearch } from "./threat-search";

/** The longest series of fours that is tried. */
const FOURS_PLIES = 11;
/** The cost of having nothing but fours to put against a three. */
const DESPERATION = 600;

/** Scores the positions where the search ends, in which neither side has a five to make. */
export class Quiescence {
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
