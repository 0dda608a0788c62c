// A few bytes can ask for a board of 400 stones, or for a dozen readings, so a file's length alone
// does not limit the work of reading it.

import { LIMITS } from "../limits";

/** What each part of the work counts for, roughly by its time. Readings that fail count too. */
export const STEPS = { reading: 1, ply: 1, stone: 3, position: 10, game: 12 } as const;

/** Whole games take a fraction of this, and a file of nothing but positions two thirds. */
const STEPS_FOR_CHARACTER = 2;

export class WorkLimit {
  private stepsLeft: number;

  /** A short file has as many steps as the longest that the API takes. */
  constructor(characters: number) {
    this.stepsLeft = STEPS_FOR_CHARACTER * Math.max(characters, LIMITS.recordBytes);
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
  }

  get isExceeded(): boolean {
    return this.stepsLeft < 0;
  }
}
