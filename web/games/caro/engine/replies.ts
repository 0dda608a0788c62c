import type { Cell } from "#core/games/cell";
import { DIRECTIONS, STEPS } from "./geometry";
import type { PatternBoard } from "./pattern-board";
import { BARE_FOUR, FORK, IDLE, shapeIn, THREE, WIN } from "./patterns";
import { CLOSED_FOUR, SIGHT } from "./shapes";

// Each of these writes moves into a list from `start`, and returns the list's end.

/** Every move that stops the waiter's five. Under `blocked`, closing the far end may be one. */
export function listBlocks(board: PatternBoard, list: Int32Array, start: number): number {
  return listSpoilers(board, WIN, list, start);
}

/** Every move that stops the waiter's fork, other than a four. */
export function listParries(board: PatternBoard, list: Int32Array, start: number): number {
  return board.mover.keepBetween(IDLE, THREE, list, start, listSpoilers(board, FORK, list, start));
}

/** Every move that stops the waiter's fork, or puts it off. Any other loses at once. */
export function listDefences(board: PatternBoard, list: Int32Array, start: number): number {
  return board.mover.listFrom(BARE_FOUR, list, listParries(board, list, start));
}

/** A move must spoil every cell with this threat, so it is sought around any one of them. */
function listSpoilers(board: PatternBoard, threat: number, list: Int32Array, start: number) {
  const target = board.waiter.cellWith(threat);
  const pattern = board.waiter.patternAt(target);
  let end = start;
  if (spoilsAll(board, threat, target)) list[end++] = target;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (shapeIn(pattern, direction) < CLOSED_FOUR) continue;
    for (let offset = -SIGHT; offset <= SIGHT; offset++) {
      const move = target + offset * STEPS[direction]!;
      if (offset !== 0 && board.isEmpty(move) && spoilsAll(board, threat, move)) list[end++] = move;
    }
  }
  return end;
}

function spoilsAll(board: PatternBoard, threat: number, move: Cell): boolean {
  const { waiter } = board;
  for (let index = 0; index < waiter.count(threat); index++) {
    if (board.threatAfter(move, waiter.cellWith(threat, index)) >= threat) return false;
  }
  return true;
}
