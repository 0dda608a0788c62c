// Hashing positions, and the table that knows one again when other moves lead to it.
import { BEYOND, isProven, MAX_PLY, type Searchable, UNKNOWN, winAt } from "./evaluator";

/** Spreads a number over all 32 bits, the same way in every run. */
export function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** A number for each thing that can be true of a position. XOR those that are, for its hash. */
export const zobristKeys = (count: number, seed: number): Int32Array =>
  Int32Array.from({ length: count }, (_, index) => mixBits(mixBits(seed) + index));

/** The true score is at least, or at most, the one kept. Both together make it exact. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;

export const NO_MOVE = -1;

const ENTRIES = 1 << 18;
const [LOCK, MOVE, SCORE, DEPTH_AND_BOUND, FIELDS] = [0, 1, 2, 3, 4];

/** A win is kept as its distance from the position, since another root may meet it again. */
const shifted = (score: number, plies: number) =>
  isProven(score) ? score + Math.sign(score) * plies : score;

/** What has been found out about positions, by their hash. The newest entry takes the place. */
export class TranspositionTable {
  private readonly entries = new Int32Array(ENTRIES * FIELDS);

  moveFor(position: Searchable): number {
    const at = placeOf(position);
    return this.entries[at + LOCK] === position.lock ? this.entries[at + MOVE]! : NO_MOVE;
  }

  /** The move kept, if it is proven to win. */
  winningMoveFor(position: Searchable): number {
    const score = this.scoreFor(position, 0, -BEYOND, winAt(MAX_PLY), 0);
    return score === UNKNOWN ? NO_MOVE : this.moveFor(position);
  }

  /** A score from at least this depth that falls outside this window, or UNKNOWN. */
  scoreFor(position: Searchable, depth: number, alpha: number, beta: number, ply: number): number {
    const { entries } = this;
    const at = placeOf(position);
    const kept = entries[at + DEPTH_AND_BOUND]!;
    if (entries[at + LOCK] !== position.lock || kept >> 2 < depth) return UNKNOWN;
    const score = shifted(entries[at + SCORE]!, -ply);
    const cutsOff = (kept & LOWER_BOUND && score >= beta) || (kept & UPPER_BOUND && score <= alpha);
    return cutsOff ? score : UNKNOWN;
  }

  store(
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
