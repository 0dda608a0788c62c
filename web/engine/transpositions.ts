import { isProven, UNKNOWN } from "./scores";
import type { Searchable } from "./searchable";

/** The true score is at least, or at most, the one kept. Both together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const NO_MOVE = -1;

const ENTRIES = 1 << 18;
const [LOCK, MOVE, SCORE, DEPTH_AND_BOUND, FIELDS] = [0, 1, 2, 3, 4];

/** A win is kept as its distance from the position, since another root may meet it again. */
const shifted = (score: number, plies: number) =>
  isProven(score) ? score + Math.sign(score) * plies : score;

/** What has been found out about positions, by their hash. The newest finding takes the place. */
export class Transpositions {
  private readonly entries = new Int32Array(ENTRIES * FIELDS);

  moveFor(position: Searchable): number {
    const at = placeOf(position);
    return this.entries[at + LOCK] === position.lock ? this.entries[at + MOVE]! : NO_MOVE;
  }

  /** A score from at least this depth that settles this window, or UNKNOWN. */
  scoreFor(position: Searchable, depth: number, alpha: number, beta: number, ply: number): number {
    const { entries } = this;
    const at = placeOf(position);
    const kept = entries[at + DEPTH_AND_BOUND]!;
    if (entries[at + LOCK] !== position.lock || kept >> 2 < depth) return UNKNOWN;
    const score = shifted(entries[at + SCORE]!, -ply);
    const settles = (kept & AT_LEAST && score >= beta) || (kept & AT_MOST && score <= alpha);
    return settles ? score : UNKNOWN;
  }

  keep(
    position: Searchable,
    move: number,
    score: number,
    bound: number,
    depth: number,
    ply: number,
  ): void {
    const { entries } = this;
    const at = placeOf(position);
    if (move !== NO_MOVE || entries[at + LOCK] !== position.lock) entries[at + MOVE] = move;
    entries[at + LOCK] = position.lock;
    entries[at + SCORE] = shifted(score, ply);
    entries[at + DEPTH_AND_BOUND] = (depth << 2) | bound;
  }
}

const placeOf = ({ key }: Searchable) => (key & (ENTRIES - 1)) * FIELDS;
