import { BISHOP, DRAGON, KIND, KING, KNIGHT, PAWN, QUEEN, ROOK } from "#core/games/chess/pieces";

/** In the order in which the weights list them. */
const KINDS = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, DRAGON, KING];

/** A table by kind, in which an empty cell has 0. */
function byKind(values: readonly number[]): Int32Array {
  const table = new Int32Array(KIND + 1);
  for (const [index, kind] of KINDS.entries()) table[kind] = values[index]!;
  return table;
}

export const ORDINALS = byKind([0, 1, 2, 3, 4, 5, 6]);

/** Round figures, for judging exchanges. */
export const WORTHS = byKind([100, 320, 340, 530, 1000, 850, 20_000]);
