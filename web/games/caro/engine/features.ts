// What is weighed in a position and in a move.

import { type Cell, cellAt, distance, ROW } from "#core/games/cell";
import { CELL_LIMIT } from "../../../engine/cell-groups";
import { STEPS } from "./lines";
import type { PatternBoard } from "./pattern-board";
import { BARE_FOUR, DOUBLE_THREE, FOUR, THREE } from "./patterns";
import type { ThreatMap } from "./threat-map";
import {
  BOTH_STOCKS,
  MOVE_ANSWERS,
  MOVE_FOLLOWS,
  NEARNESSES,
  STOCK,
  STOCKS,
  TEMPO,
  TO_MAKE,
  TO_MOVER,
  TO_SPOIL,
  TO_WAITER,
  weights,
  worthOf,
} from "./worths";

export function evaluate(board: PatternBoard): number {
  const { mover, waiter } = board;
  const own = stockOf(mover);
  const enemy = stockOf(waiter);
  return (
    (weights.trace ? recount(board) : board.worth()) +
    weights.at(TEMPO, 0) +
    weights.at(STOCK, own) +
    weights.at(STOCK, STOCKS + enemy) +
    weights.at(BOTH_STOCKS, own * STOCKS + enemy)
  );
}

/** What the board keeps up move by move. */
function recount({ cells, mover, waiter }: PatternBoard): number {
  const worthAt = (cell: Cell) =>
    worthOf(TO_MOVER, mover.patternAt(cell)) + worthOf(TO_WAITER, waiter.patternAt(cell));
  return cells.reduce((sum, cell) => sum + worthAt(cell), 0);
}

/** Roughly what threats a side has in hand. The first of a kind is worth far more than the rest. */
function stockOf(threats: ThreatMap): number {
  const threes = threats.count(THREE);
  const fours = threats.count(FOUR) > 0 ? 2 : threats.count(BARE_FOUR) > 0 ? 1 : 0;
  const doubles = Math.min(threats.count(DOUBLE_THREE), 2);
  return (fours * 3 + doubles) * 4 + Math.min((threes + 3) >> 2, 3);
}

/** By the way between two cells: 1 to 4 steps along a line, 5 or 6 if just off one, and else 0. */
const NEARNESS = new Uint8Array(2 * CELL_LIMIT);
for (let rise = -3; rise <= 3; rise++) {
  for (let run = -3; run <= 3; run++) {
    NEARNESS[CELL_LIMIT + rise * ROW + run] = 3 + distance(cellAt(3, 3), cellAt(3 + run, 3 + rise));
  }
}
for (const step of STEPS) {
  for (let away = -4; away <= 4; away++) NEARNESS[CELL_LIMIT + away * step] = Math.abs(away);
}

const nearnessOf = (a: Cell, b: Cell) => NEARNESS[CELL_LIMIT + a - b]!;

export function rankMove(board: PatternBoard, move: Cell): number {
  const { mover, waiter } = board;
  const patterns = weights.trace
    ? worthOf(TO_MAKE, mover.patternAt(move)) + worthOf(TO_SPOIL, waiter.patternAt(move))
    : board.priorityAt(move);
  return (
    patterns +
    weights.at(MOVE_FOLLOWS, mover.threatAt(move) * NEARNESSES + nearnessOf(move, mover.lastMark)) +
    weights.at(MOVE_ANSWERS, waiter.threatAt(move) * NEARNESSES + nearnessOf(move, waiter.lastMark))
  );
}
