// The static evaluation: a score for a position, with no move looked at.

import { type Cell, fileOf, rankOf } from "#core/games/cell";
import { BISHOP, ROOK } from "#core/games/chess/pieces";
import { FIFTY_MOVES } from "#core/games/position";
import { other, type Side } from "#core/sides";
import { UNKNOWN } from "../../../engine/evaluator";
import { ScoreCache } from "../../../engine/score-cache";
import type { Features } from "./features";
import { WORTHS } from "./material";
import { pawnsOf, type TrackedBoard } from "./tracked-board";
import { weights } from "./weights";

export class Evaluation {
  private readonly cache = new ScoreCache();

  constructor(
    private readonly tracked: TrackedBoard,
    private readonly features: Features,
  ) {}

  score(): number {
    const { cache } = this;
    const { key, lock, board } = this.tracked;
    const kept = weights.trace ? UNKNOWN : cache.get(key, lock);
    const score = kept === UNKNOWN ? cache.set(key, lock, this.weigh()) : kept;
    // A lead fades as the fiftieth move nears, which urges the leader to get on.
    return (score * (1 - board.quietPlies / (3 * FIFTY_MOVES))) | 0;
  }

  /** The learnt weights, and what is known of endings that a sum cannot say. */
  private weigh(): number {
    const { board, men, force } = this.tracked;
    const score = this.features.sum();
    const leader = score > 0 ? board.side : other(board.side);
    const trailer = other(leader);
    const hasPawns = men.size(pawnsOf(leader)) > 0;
    if (!hasPawns && force[leader]! - force[trailer]! <= WORTHS[BISHOP]!) return score >> 4;
    const isBare = !force[trailer] && men.size(pawnsOf(trailer)) === 0;
    if (!isBare || force[leader]! < WORTHS[ROOK]!) return score;
    return leader === board.side ? this.mopUp(leader) : -this.mopUp(leader);
  }

  /** Against a bare king: drive it to a corner, bring the king up, and push any pawn. */
  private mopUp(leader: Side): number {
    const { board, men, force } = this.tracked;
    const last = board.variant.size - 1;
    const bareKing = board.kings[other(leader)];
    const offCentre = Math.abs(2 * fileOf(bareKing) - last) + Math.abs(2 * rankOf(bareKing) - last);
    let score = 1000 + 12 * offCentre - 14 * manhattanDistance(board.kings[leader], bareKing);
    for (let index = men.size(pawnsOf(leader)) - 1; index >= 0; index--) {
      score += 150 + 12 * board.rankFrom(leader, men.at(pawnsOf(leader), index));
    }
    return score + force[leader]!;
  }
}

const manhattanDistance = (a: Cell, b: Cell) =>
  Math.abs(fileOf(a) - fileOf(b)) + Math.abs(rankOf(a) - rankOf(b));
