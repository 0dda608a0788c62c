// How two cells stand to each other, by the difference between them.

import { type Cell, ROW } from "#core/games/cell";
import { EMPTY, KING_STEPS, KNIGHT, KNIGHT_STEPS, sliderOf } from "#core/games/chess/pieces";
import { VARIANTS } from "#core/games/chess/variants";

/** The eight slides, the straight ones first, and then the knight's eight leaps. */
export const STEPS = Int8Array.of(...KING_STEPS, ...KNIGHT_STEPS);
/** The kind that goes by each. */
export const GOERS = Uint8Array.from(STEPS, (_, index) => (index < 8 ? sliderOf(index) : KNIGHT));

const FARTHEST = VARIANTS.dragon.size - 1;
const MIDDLE = 16 * ROW;
const KINDS = new Uint8Array(2 * MIDDLE);
const FIRST_STEPS = new Int8Array(2 * MIDDLE);
const DISTANCES = new Uint8Array(2 * MIDDLE);

for (const [index, step] of STEPS.entries()) {
  for (let length = 1; length <= (index < 8 ? FARTHEST : 1); length++) {
    KINDS[MIDDLE + length * step] = GOERS[index]!;
    FIRST_STEPS[MIDDLE + length * step] = step;
  }
}
for (let rise = -FARTHEST; rise <= FARTHEST; rise++) {
  for (let run = -FARTHEST; run <= FARTHEST; run++) {
    DISTANCES[MIDDLE + rise * ROW + run] = Math.max(Math.abs(rise), Math.abs(run));
  }
}

/** The kind that goes from one to the other on an empty board: rook, bishop, knight, or 0. */
export const goerBetween = (from: Cell, to: Cell): number => KINDS[MIDDLE + to - from]!;
/** The step by which it goes. */
export const stepBetween = (from: Cell, to: Cell): number => FIRST_STEPS[MIDDLE + to - from]!;
export const kingSteps = (from: Cell, to: Cell): number => DISTANCES[MIDDLE + to - from]!;

/** The first cell this way that is not empty. */
export function firstSeen(pieces: Uint8Array, from: Cell, step: number): Cell {
  let cell = from + step;
  while (pieces[cell] === EMPTY) cell += step;
  return cell;
}
