import { ROW } from "#core/games/cell";
import { type CloneBoard, FIRST_ROW, jumpOf, lowestColumn } from "#core/games/clone/board";
import { other } from "#core/sides";
import { within, withinOne, withinTwo } from "./neighbourhoods";

/**
 * Lists every move but the jumps that take nothing, which are hardly ever best. A jump to where a
 * copy could land is kept: it often wins the fight for the last move in a region.
 */
export function generateCandidates(board: CloneBoard, list: Int32Array, start: number): number {
  const own = board.pieces[board.side];
  const enemy = board.pieces[other(board.side)];
  let end = start;
  for (let row = FIRST_ROW; row <= board.lastRow; row++) {
    const empty = board.empty[row]!;
    const copies = withinOne(own, row) & empty;
    for (let rest = copies; rest; rest &= rest - 1) list[end++] = row * ROW + lowestColumn(rest);

    const landings = withinTwo(own, row) & within(board.reach, enemy, row) & empty;
    for (let rest = landings; rest; rest &= rest - 1) {
      const column = lowestColumn(rest);
      for (let from = row - 2; from <= row + 2; from++) {
        const ring = Math.abs(from - row) === 2 ? 0b11111 : 0b10001;
        for (let bits = own[from]! & (ring << (column - 2)); bits; bits &= bits - 1) {
          list[end++] = jumpOf(from * ROW + lowestColumn(bits), row * ROW + column);
        }
      }
    }
  }
  return end;
}
