import type { Seat } from "../../worker/core/match/match";
import { t } from "../i18n/t";
import type { Situation } from "./situation";

const LONGEST_IN_SENTENCE = 14;
const LETTERS = new Intl.Segmenter();

export function fullNameOf({ match: { seats, you }, session }: Situation, seat: Seat): string {
  const name = seats[seat]?.name;
  if (name) return name;
  if (session.isShared) return t("seat.default.shared", seat + 1);
  if (you === null) return t(`seat.default.${seat}`);
  return t(seat === you ? "seat.default.you" : "seat.friend");
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(situation: Situation, seat: Seat, longest = LONGEST_IN_SENTENCE): string {
  const name = fullNameOf(situation, seat);
  const letters = Array.from(LETTERS.segment(name), ({ segment }) => segment);
  if (letters.length <= longest) return name;
  const start = letters.slice(0, longest - 1);
  const lastSpace = start.lastIndexOf(" ");
  return `${start.slice(0, lastSpace > 0 ? lastSpace : -1).join("")}…`;
}
