import { HISTORY_SIZE, MAX_PLY } from "./evaluator";
import { mixBits } from "./transpositions";

const CONTINUATIONS = 1 << 18;
/** No score goes beyond 2 to this power. */
const LIMIT_BITS = 13;
/** What a refutation is worth grows with the square of its depth, up to a limit. */
const BONUS = 120;
const MOST_BONUS = 1600;

/**
 * How often each move has refuted a line, against how often it has not: in any position, and as a
 * continuation of each of the two moves before it. Moves are known by their history index.
 */
export class History {
  private readonly plain = new Int16Array(HISTORY_SIZE);
  /** A table of every pair would be too large, so each earlier move shifts the index instead. */
  private readonly continuations = new Int16Array(CONTINUATIONS);
  /** The shifts by the two moves before a ply are at that ply, and one after. */
  private readonly shifts = new Int32Array(MAX_PLY + 3);

  notePlayed(ply: number, index: number): void {
    this.shifts[ply + 2] = mixBits(index) & (CONTINUATIONS - 1);
  }

  of(ply: number, index: number): number {
    const { continuations, shifts } = this;
    const asReply = continuations[shifts[ply + 1]! ^ index]!;
    return this.plain[index]! + asReply + continuations[shifts[ply]! ^ index]!;
  }

  learn(ply: number, index: number, depth: number, hasRefuted: boolean): void {
    const size = Math.min(BONUS * depth * depth + BONUS, MOST_BONUS);
    const change = hasRefuted ? size : -size;
    nudge(this.plain, index, change);
    nudge(this.continuations, this.shifts[ply + 1]! ^ index, change);
    nudge(this.continuations, this.shifts[ply]! ^ index, change);
  }
}

/** The nearer a score is to its limit, the less it moves that way. */
function nudge(scores: Int16Array, at: number, change: number): void {
  scores[at]! += change - ((scores[at]! * Math.abs(change)) >> LIMIT_BITS);
}
