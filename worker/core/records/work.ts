// A few bytes can ask for a board of 400 stones, or for a dozen readings, so a file's length alone
// does not limit the work of reading it.

import { LIMITS } from "../limits";

/** A step is one ply played or one stone set up, in any reading that is tried. */
const STEPS_FOR_CHARACTER = 1;
export const STEPS_FOR_BOARD = 10;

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
