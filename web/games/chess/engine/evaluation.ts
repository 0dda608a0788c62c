import { type Cell, fileOf, rankOf } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { BISHOP, ROOK } from "#core/games/chess/pieces";
import { FIFTY_MOVES } from "#core/games/position";
import { other, type Side } from "#core/sides";
import { weigher } from "../../../engine/weights";
import { measure } from "./features";
import { WORTHS } from "./kinds";
import { Survey } from "./survey";
import weights from "./weights.json" with { type: "json" };

const weigh = weigher(weights, measure);

/** The fitted weights, and what is known of endings that a sum cannot say. */
export function evaluatorOf(board: ChessBoard): () => number {
  const survey = new Survey(board);
  const { pawns, force } = survey;
  return () => {
    const score = weigh(survey);
    const leader = score > 0 ? board.side : other(board.side);
    const trailer = other(leader);
    const sign = leader === board.side ? 1 : -1;
    if (!pawns[leader] && force[leader]! - force[trailer]! <= WORTHS[BISHOP]!) return score >> 4;
    if (!pawns[trailer] && !force[trailer] && force[leader]! >= WORTHS[ROOK]!) {
      return sign * (force[leader]! + 150 * pawns[leader]! + hunt(survey, leader));
    }
    // A lead fades as the fiftieth move nears, which urges the leader to get on.
    return (score * (1 - board.quietPlies / (3 * FIFTY_MOVES))) | 0;
  };
}

/** Against a bare king: drive it to a corner, bring the king up, and push any pawn. */
function hunt({ board, pawnRanks }: Survey, hunter: Side): number {
  const last = board.variant.size - 1;
  const prey = board.kings[other(hunter)];
  const offCentre = Math.abs(2 * fileOf(prey) - last) + Math.abs(2 * rankOf(prey) - last);
  let score = 1000 + 12 * offCentre - 14 * walk(board.kings[hunter], prey);
  for (const rows of pawnRanks[hunter]) {
    if (rows) score += 12 * (hunter === 0 ? 29 - Math.clz32(rows) : Math.clz32(rows) - 29 + last);
  }
  return score;
}

const walk = (a: Cell, b: Cell) =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));
