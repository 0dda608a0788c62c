import type { ChessBoard } from "#core/games/chess/board";
import { evaluationOf } from "./evaluation";
import type { HashedBoard } from "./trail";

const ENTRIES = 1 << 15;

/** The evaluation, with its latest answers kept: each depth meets the last one's positions again. */
export function cachedEvaluationOf(board: ChessBoard, hashed: HashedBoard): () => number {
  const evaluate = evaluationOf(board);
  const locks = new Int32Array(ENTRIES);
  const scores = new Int32Array(ENTRIES);
  return () => {
    const place = hashed.key & (ENTRIES - 1);
    // The hash leaves out the count toward fifty moves, which the evaluation does not.
    const lock = hashed.lock ^ board.quietPlies;
    if (locks[place] !== lock) {
      locks[place] = lock;
      scores[place] = evaluate();
    }
    return scores[place]!;
  };
}
