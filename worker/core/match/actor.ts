import type { Rules } from "../games/rules";
import type { Match, Seat } from "./match";

/** Who acts, in which match, and when. */
export interface Actor {
  readonly rules: Rules;
  readonly match: Match;
  readonly seat: Seat;
  readonly now: number;
}
