// The words and figures of a round that has ended.
import "./result.css";
import { isClosed, type Outcome, type Score, SEATS, type Seat } from "#core/match/match";
import { t } from "../locales";
import { describeCause, describeVerdict, type Naming } from "./ending";
import { fullNameOf, nameOf } from "./names";
import { endOf } from "./replay";
import type { Followed, Situation } from "./situation";

export function ScoreCard({ situation }: { situation: Situation }) {
  return (
    <figure class="score" aria-label={t("result.score")}>
      {SEATS.map((seat) => (
        <p key={seat}>
          <bdi>{fullNameOf(situation, seat)}</bdi> <b>{pointsOf(situation.match.score, seat)}</b>
        </p>
      ))}
    </figure>
  );
}

/** A draw is half a point each. */
export function pointsOf({ wins, draws }: Score, seat: Seat): string {
  const whole = wins[seat] + Math.floor(draws / 2);
  return draws % 2 === 0 ? String(whole) : `${whole || ""}½`;
}

/** By name, unless it is the reader and they have given none. */
const namingIn =
  (situation: Situation): Naming =>
  (seat) => {
    const { you, seats } = situation.match;
    return seat === you && !seats[seat]?.name ? null : nameOf(situation, seat);
  };

const isCancelled = ({ match }: Situation, outcome: Outcome) =>
  !match.seats[1] && isClosed({ outcome });

export function verdictOf(situation: Situation, outcome: Outcome): string {
  if (isCancelled(situation, outcome)) return t("result.cancelled");
  return describeVerdict(outcome, namingIn(situation));
}

export function reasonOf(situation: Situation, { game, line }: Followed, outcome: Outcome): string {
  if (isCancelled(situation, outcome)) return t("result.cancelled.why");
  return describeCause(outcome, namingIn(situation), game, endOf(line).state);
}
