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

const LONGEST_IN_SENTENCE = 14;
const LETTERS = new Intl.Segmenter();

export function fullNameOf({ seats, you }: Snapshot, seat: Seat): string {
  const name = seats[seat]?.name;
  if (name) return name;
  if (you === null) return t(`seat.default.${seat}`);
  return t(seat === you ? "seat.default.you" : "seat.friend");
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(match: Snapshot, seat: Seat, longest = LONGEST_IN_SENTENCE): string {
  const letters = Array.from(LETTERS.segment(fullNameOf(match, seat)), ({ segment }) => segment);
  if (letters.length <= longest) return letters.join("");
  const start = letters.slice(0, longest - 1);
  const lastSpace = start.lastIndexOf(" ");
  return `${start.slice(0, lastSpace > 0 ? lastSpace : -1).join("")}…`;
}
