// The static evaluation: a score for a position, with no move looked at.

import { type Cell, fileOf, rankOf } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { BISHOP, ROOK } from "#core/games/chess/pieces";
import { FIFTY_MOVES } from "#core/games/position";
import { other, type Side } from "#core/sides";
import { weigher } from "../../../engine/weights";
import { EvalInfo, measure } from "./features";
import type { HashedBoard } from "./hashed-board";
import { WORTHS } from "./material";
import weights from "./weights.json" with { type: "json" };

const weigh = weigher(weights, measure);

const CACHE_ENTRIES = 1 << 15;

/** The evaluation, with its latest answers kept: each depth meets the last one's positions again. */
export function cachedEvaluationOf(board: ChessBoard, hashed: HashedBoard): () => number {
  const evaluate = evaluationOf(board);
  const locks = new Int32Array(CACHE_ENTRIES);
  const scores = new Int32Array(CACHE_ENTRIES);
  return () => {
    const place = hashed.key & (CACHE_ENTRIES - 1);
    // The hash leaves out the count toward fifty moves, which the evaluation does not.
    const lock = hashed.lock ^ board.quietPlies;
    if (locks[place] !== lock) {
      locks[place] = lock;
      scores[place] = evaluate();
    }
    return scores[place]!;
  };
}

/** The fitted weights, and what is known of endings that a sum cannot say. */
function evaluationOf(board: ChessBoard): () => number {
  const info = new EvalInfo(board);
  const { pawns, force } = info;
  return () => {
    const score = weigh(info);
    const leader = score > 0 ? board.side : other(board.side);
    const trailer = other(leader);
    const sign = leader === board.side ? 1 : -1;
    if (!pawns[leader] && force[leader]! - force[trailer]! <= WORTHS[BISHOP]!) return score >> 4;
    if (!pawns[trailer] && !force[trailer] && force[leader]! >= WORTHS[ROOK]!) {
      return sign * (force[leader]! + 150 * pawns[leader]! + mopUp(info, leader));
    }
    // A lead fades as the fiftieth move nears, which urges the leader to get on.
    return (score * (1 - board.quietPlies / (3 * FIFTY_MOVES))) | 0;
  };
}

/** Against a bare king: drive it to a corner, bring the king up, and push any pawn. */
function mopUp({ board, pawnRanks }: EvalInfo, leader: Side): number {
  const last = board.variant.size - 1;
  const bareKing = board.kings[other(leader)];
  const offCentre = Math.abs(2 * fileOf(bareKing) - last) + Math.abs(2 * rankOf(bareKing) - last);
  let score = 1000 + 12 * offCentre - 14 * manhattanDistance(board.kings[leader], bareKing);
  for (const rows of pawnRanks[leader]) {
    if (rows) score += 12 * (leader === 0 ? 29 - Math.clz32(rows) : Math.clz32(rows) - 29 + last);
  }
  return score;
}

const manhattanDistance = (a: Cell, b: Cell) =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));
