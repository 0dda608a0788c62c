// Clone's ranking of moves, which is a sum of tuned weights: for what a move takes and guards, for
// the pattern where it lands, and for the gap that a jump leaves behind.

import { columnOf, PASS_MOVE, rowOf, sourceOf, targetOf } from "#core/games/clone/board";
import { other } from "#core/sides";
import { WeightLayout, type Weights } from "../../../engine/weights";
import {
  BIT_COUNTS,
  emptiesIn,
  moverPiecesIn,
  type Neighbourhoods,
  opponentPiecesIn,
  PATTERNS,
} from "./neighbourhoods";

/** A count of the cells within reach runs from 0 to 25. */
const COUNTS = 26;
/** A side's access to a cell is 0 for none, 1 by a jump, and 2 by a copy. */
const ACCESSES = 3;
/** How much room a landing cell leaves for a recapture, by the empty cells within its reach. */
const ROOM = Uint8Array.from({ length: COUNTS }, (_, empties) =>
  empties < 4 ? Math.max(empties - 1, 0) : empties < 6 ? 3 : empties < 10 ? 4 : 5,
);
const ROOMS = 6;

export const layout = new WeightLayout();
const MOVE_TAKES = layout.plain("moveTakes", 2 * ROOMS * COUNTS);
const MOVE_GUARDS = layout.plain("moveGuards", 2 * COUNTS);
const MOVE_TARGET = layout.plain("moveTarget", PATTERNS);
const MOVE_SOURCE = layout.plain("moveSource", PATTERNS);
const MOVE_HOLE = layout.plain("moveHole", ACCESSES * COUNTS);

export function rankMove(neighbourhoods: Neighbourhoods, weights: Weights, move: number): number {
  if (move === PASS_MOVE) return 0;
  const row = rowOf(targetOf(move));
  const column = columnOf(targetOf(move));
  const jumps = sourceOf(move) ? 1 : 0;
  const counts = neighbourhoods.countsAt(row, column);
  const takes = opponentPiecesIn(counts);
  const rank =
    weights.at(MOVE_TAKES, (jumps * ROOMS + ROOM[emptiesIn(counts)]!) * COUNTS + takes) +
    weights.at(MOVE_GUARDS, (takes ? COUNTS : 0) + moverPiecesIn(counts)) +
    weights.at(MOVE_TARGET, neighbourhoods.patternAt(row, column));
  return jumps ? rank + rankHole(neighbourhoods, weights, move) : rank;
}

/**
 * Ranks the gap that a jump leaves, by whether the enemy could then reach it and how many pieces it
 * would take.
 */
function rankHole(neighbourhoods: Neighbourhoods, weights: Weights, move: number): number {
  const { pieces, side, reach } = neighbourhoods.board;
  const own = pieces[side];
  const enemy = pieces[other(side)];
  const row = rowOf(sourceOf(move));
  const column = columnOf(sourceOf(move));
  const span = reach === 1 ? 0b01110 : 0b11111;
  const takenColumns = span << (columnOf(targetOf(move)) - 2);
  let jumpers = 0;
  let copiers = 0;
  let exposed = 0;
  for (let rise = -2; rise <= 2; rise++) {
    const near = row + rise;
    const isHit = Math.abs(near - rowOf(targetOf(move))) <= reach;
    const taken = isHit ? enemy[near]! & takenColumns : 0;
    const left = (enemy[near]! ^ taken) >> (column - 2);
    jumpers |= left & 0b11111;
    if (Math.abs(rise) <= 1) copiers |= left & 0b01110;
    if (Math.abs(rise) <= reach)
      exposed += BIT_COUNTS[((own[near]! | taken) >> (column - 2)) & span]!;
  }
  const access = copiers ? 2 : jumpers ? 1 : 0;
  return (
    weights.at(MOVE_HOLE, access * COUNTS + exposed) +
    weights.at(MOVE_SOURCE, neighbourhoods.patternAt(row, column))
  );
}
