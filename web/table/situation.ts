import type { Seat } from "../../worker/core/match/match";
import type { Snapshot } from "../connection/online-match";
import type { Presenter } from "../games/face";
import { t } from "../i18n/t";
import type { Reached } from "./replay";

/** What the parts of the table are drawn from. It counts an unsent move as played. */
export interface Situation {
  readonly game: Presenter;
  readonly match: Snapshot;
  readonly reached: Reached;
  /** Null once the round is over. */
  readonly toMove: Seat | null;
}

const LONGEST_IN_SENTENCE = 20;

export function fullNameOf({ seats }: Snapshot, seat: Seat): string {
  return seats[seat]?.name || t(`seat.default.${seat}`);
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(match: Snapshot, seat: Seat): string {
  const letters = [...fullNameOf(match, seat)];
  if (letters.length <= LONGEST_IN_SENTENCE) return letters.join("");
  return `${letters
    .slice(0, LONGEST_IN_SENTENCE - 3)
    .join("")
    .trimEnd()}…`;
}
