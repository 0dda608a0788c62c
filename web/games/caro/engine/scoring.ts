import { lossAt, UNKNOWN, winAt } from "../../../engine/scores";
import type { PatternBoard } from "./pattern-board";
import { FORK_PLIES, WIN } from "./patterns";
import type { Prospects } from "./prospects";
import { ALLURE, TEMPO } from "./weights";

// The scores that need no search, each as `Searchable` describes it.

export function verdict(board: PatternBoard, ply: number): number {
  if (board.plain.winner !== null) return lossAt(ply);
  if (board.mover.count(WIN) > 0) return winAt(ply + 1);
  if (board.canFork()) return winAt(ply + FORK_PLIES);
  return board.emptyCells === 0 ? 0 : UNKNOWN;
}

export const evaluate = ({ mover, waiter }: PatternBoard): number =>
  TEMPO + mover.worthToMover - waiter.worthToWaiter;

/** A beginner who has just moved thinks far more of their own lines than of the other's. */
export const glance = ({ plain, mover, waiter }: PatternBoard): number =>
  plain.winner === null ? (allureOf(mover) >> 2) - allureOf(waiter) : lossAt(0);

const allureOf = (prospects: Prospects): number =>
  ALLURE.reduce((sum, allure, threat) => sum + allure * prospects.count(threat), 0);
