// Pieces are only as good as they are safe. Each empty cell is a way in for whoever can reach it,
// so the hole that a jump leaves counts against the jumper, by all the pieces around it.

import { type Cell, ROW } from "#core/games/cell";
import {
  type CloneBoard,
  columnOf,
  FIRST_ROW,
  lowestColumn,
  rowOf,
  widen,
} from "#core/games/clone/board";
import { other } from "#core/sides";
import { placesOf } from "../../../engine/weights";
import weights from "./weights-reach-1.json" with { type: "json" };

const AT = placesOf(weights);
/** The waiter's features are listed as the mover's are, after them. */
const WAITER = AT.waiterCopies - AT.moverCopies;

export function measure(board: CloneBoard, counts: Float64Array): number {
  const mover = board.pieces[board.side];
  const waiter = board.pieces[other(board.side)];
  const movers = countAll(mover);
  const waiters = countAll(waiter);
  const empties = countAll(board.empty);
  const canMove = countCaptures(board, mover, waiter, counts, 0);
  const canReply = countCaptures(board, waiter, mover, counts, WAITER);
  counts[AT.turn] = 1;
  counts[AT.piece] = movers - waiters;
  // A side with no move never gets another, if the other only copies.
  counts[AT.boxedIn] = (Number(canMove) - Number(canReply)) * empties;
  return 1 - empties / (empties + movers + waiters);
}

const withinOne = (rows: Int32Array, row: number) =>
  widen(rows[row - 1]! | rows[row]! | rows[row + 1]!);

const withinTwo = (rows: Int32Array, row: number) =>
  widen(withinOne(rows, row) | widen(rows[row - 2]! | rows[row + 2]!));

/** What one side could take, cell by cell. Says whether it has any move. */
function countCaptures(
  { empty, lastRow, reach }: CloneBoard,
  own: Int32Array,
  enemy: Int32Array,
  counts: Float64Array,
  role: number,
): boolean {
  let bestGain = 0;
  let nextGain = 0;
  let anyTargets = 0;
  for (let row = FIRST_ROW; row <= lastRow; row++) {
    const targets = withinTwo(own, row) & empty[row]!;
    if (!targets) continue;
    anyTargets |= targets;
    const copies = withinOne(own, row) & targets;
    const contested = withinTwo(enemy, row) & targets;
    counts[AT.moverCopies + role]! += BIT_COUNTS[copies]!;
    counts[AT.moverJumps + role]! += BIT_COUNTS[targets ^ copies]!;
    counts[AT.moverOwnGround + role]! += BIT_COUNTS[targets ^ contested]!;

    const takers = reach === 2 ? contested : withinOne(enemy, row) & targets;
    for (let rest = takers; rest; rest &= rest - 1) {
      const column = lowestColumn(rest);
      const isCopy = (copies >> column) & 1;
      const takes = countNear(enemy, row * ROW + column, reach);
      counts[(isCopy ? AT.moverCopyTakes : AT.moverJumpTakes) + role]! += takes;
      counts[(isCopy ? AT.moverCopyTakesSquared : AT.moverJumpTakesSquared) + role]! +=
        takes * takes;
      const gain = 2 * takes + isCopy;
      nextGain = Math.max(nextGain, Math.min(gain, bestGain));
      bestGain = Math.max(bestGain, gain);
    }
  }
  counts[AT.moverBestGain + role] = bestGain;
  counts[AT.moverNextGain + role] = nextGain;
  return anyTargets !== 0;
}

/** By a row's bits, how many are set. A row's columns end at bit 11. */
const BIT_COUNTS = new Uint8Array(1 << 12);
for (let bits = 1; bits < BIT_COUNTS.length; bits++) {
  BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1]! + (bits & 1);
}

/** How many of these pieces stand within `reach` of a cell. */
export function countNear(pieces: Int32Array, cell: Cell, reach: number): number {
  const row = rowOf(cell);
  const shift = columnOf(cell) - reach;
  if (reach === 1) {
    const above = ((pieces[row + 1]! >> shift) & 7) << 3;
    const below = ((pieces[row - 1]! >> shift) & 7) << 6;
    return BIT_COUNTS[((pieces[row]! >> shift) & 7) | above | below]!;
  }
  let count = 0;
  for (let near = row - 2; near <= row + 2; near++)
    count += BIT_COUNTS[(pieces[near]! >> shift) & 31]!;
  return count;
}

export function countAll(rows: Int32Array): number {
  let count = 0;
  for (let row = 0; row < rows.length; row++) count += BIT_COUNTS[rows[row]!]!;
  return count;
}
