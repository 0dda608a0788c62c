import type { StepName } from "../locales/lessons/en";

/** A position in which the first side is to move, under the game's default options. */
export interface LessonStep {
  /** The key of its words. */
  readonly name: StepName;
  readonly start?: string;
  /** What has been played from the start, with spaces between. */
  readonly moves?: string;
  /** Every move that does what the words ask, likewise. The first is shown on request. */
  readonly answers: string;
}
