import { other } from "#core/games/rules";
import type { Seat } from "#core/match/match";
import { t } from "../locales";
import type { Situation } from "./situation";

const LONGEST_IN_SENTENCE = 14;
const LETTERS = new Intl.Segmenter();

export function fullNameOf(
  { match: { seats, you, invited }, session }: Situation,
  seat: Seat,
): string {
  const name = seats[seat] ? seats[seat].name : invited;
  if (name) return name;
  if (session.kind === "shared") return t("seat.default.shared", seat + 1);
  if (you === null) return t(`seat.default.${seat}`);
  return t(seat === you ? "seat.default.you" : "seat.friend");
}

/** Short enough that a sentence about it does not push the board about on a phone. */
export function nameOf(situation: Situation, seat: Seat, longest = LONGEST_IN_SENTENCE): string {
  return shortName(fullNameOf(situation, seat), fullNameOf(situation, other(seat)), longest);
}

/** Its start; or its end, if the rival's name starts the same, as a shared family name does. */
export function shortName(name: string, rival: string, longest = LONGEST_IN_SENTENCE): string {
  if (lettersOf(name).length <= longest) return name;
  const start = clip(lettersOf(name), longest).join("");
  if (!rival.startsWith(start)) return `${start}…`;
  return `…${clip(lettersOf(name).reverse(), longest).reverse().join("")}`;
}

const lettersOf = (name: string) => Array.from(LETTERS.segment(name), ({ segment }) => segment);

/** At a space, if there is one. */
function clip(letters: string[], longest: number): string[] {
  const kept = letters.slice(0, longest - 1);
  const lastSpace = kept.lastIndexOf(" ");
  return kept.slice(0, lastSpace > 0 ? lastSpace : -1);
}
