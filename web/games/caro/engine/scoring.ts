import { lossAt, UNKNOWN, winAt } from "../../../engine/scores";
import type { PatternBoard } from "./pattern-board";
import { FORK_PLIES, WIN } from "./patterns";
import type { ThreatMap } from "./prospects";
import { NAIVE_WORTH, TEMPO } from "./weights";

// The scores that need no search, each as `Searchable` describes it.

export function knownScore(board: PatternBoard, ply: number): number {
  if (board.plain.winner !== null) return lossAt(ply);
  if (board.mover.count(WIN) > 0) return winAt(ply + 1);
  if (board.canFork()) return winAt(ply + FORK_PLIES);
  return board.emptyCells === 0 ? 0 : UNKNOWN;
}

export const evaluate = ({ mover, waiter }: PatternBoard): number =>
  TEMPO + mover.worthToMover - waiter.worthToWaiter;

/** A beginner who has just moved thinks far more of their own threats than of the other's. */
export const naiveScore = ({ plain, mover, waiter }: PatternBoard): number =>
  plain.winner === null ? (naiveWorthOf(mover) >> 2) - naiveWorthOf(waiter) : lossAt(0);

const naiveWorthOf = (threats: ThreatMap): number =>
  NAIVE_WORTH.reduce((sum, worth, threat) => sum + worth * threats.count(threat), 0);
