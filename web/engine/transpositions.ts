// Hashing positions, and the table that knows one again when other moves lead to it.
import { isProven, type Searchable } from "./evaluator";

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

const INDEX_BITS = 18;
const ENTRIES = 1 << INDEX_BITS;

// The last field has the bound, then the depth, and then the bits of the key that the index lacks.
// With those a false match is too rare to meet, so a move from the table is played unchecked.
const LOCK = 0;
const MOVE = 1;
const SCORE = 2;
const DETAILS = 3;
const FIELDS = 4;

/** A win is kept as its distance from the position, since another root may meet it again. */
const shifted = (score: number, plies: number) =>
  isProven(score) ? score + (score > 0 ? plies : -plies) : score;

/** What has been found out about positions, by their hash. The newest entry takes the place. */
export class TranspositionTable {
  /** What the latest `probe` found. With no entry there is no move, and no bound. */
  move = NO_MOVE;
  score = 0;
  bound = 0;
  depth = 0;

  private readonly entries = new Int32Array(ENTRIES * FIELDS);

  probe({ key, lock }: Searchable, ply: number): void {
    const { entries } = this;
    const at = placeOf(key);
    const isKept = this.holds(key, lock);
    this.move = isKept ? entries[at + MOVE]! : NO_MOVE;
    this.bound = isKept ? entries[at + DETAILS]! & 3 : 0;
    this.depth = (entries[at + DETAILS]! >> 2) & 0xff;
    this.score = shifted(entries[at + SCORE]!, -ply);
  }

  /** Whether the score found is surely outside this window. */
  isOutside(alpha: number, beta: number): boolean {
    const { score, bound } = this;
    return (bound & (score >= beta ? LOWER_BOUND : score <= alpha ? UPPER_BOUND : 0)) !== 0;
  }

  store(
    { key, lock }: Searchable,
    move: number,
    score: number,
    bound: number,
    depth: number,
    ply: number,
  ): void {
    const { entries } = this;
    const at = placeOf(key);
    if (move !== NO_MOVE || !this.holds(key, lock)) entries[at + MOVE] = move;
    entries[at + LOCK] = lock;
    entries[at + SCORE] = shifted(score, ply);
    entries[at + DETAILS] = (key & -ENTRIES) | (depth << 2) | bound;
  }

  private holds(key: number, lock: number): boolean {
    const at = placeOf(key);
    const details = this.entries[at + DETAILS]!;
    return this.entries[at + LOCK] === lock && details !== 0 && (details ^ key) >> INDEX_BITS === 0;
  }
}

const placeOf = (key: number) => (key & (ENTRIES - 1)) * FIELDS;
