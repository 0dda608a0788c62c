import { UNKNOWN } from "./evaluator";

const ENTRIES = 1 << 15;

/** The latest evaluations, by hash: each depth meets the last one's positions again. */
export class ScoreCache {
  private readonly entries = new Int32Array(2 * ENTRIES).fill(UNKNOWN);

  /** UNKNOWN if it is not kept. */
  get(key: number, lock: number): number {
    const at = 2 * (key & (ENTRIES - 1));
    return this.entries[at] === lock ? this.entries[at + 1]! : UNKNOWN;
  }

  set(key: number, lock: number, score: number): number {
    const at = 2 * (key & (ENTRIES - 1));
    this.entries[at] = lock;
    this.entries[at + 1] = score;
    return score;
  }
}
