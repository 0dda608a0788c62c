// The words and figures of a round that has ended.
import "./result.css";
import { other } from "../../worker/core/games/rules";
import {
  isClosed,
  type Outcome,
  type Score,
  SEATS,
  type Seat,
} from "../../worker/core/match/match";
import { t } from "../ui/words";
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
function about(situation: Situation, seat: Seat, deed: "won" | "resignation" | "timeout"): string {
  const { you, seats } = situation.match;
  return seat === you && !seats[seat]?.name
    ? t(`result.you.${deed}`)
    : t(`result.named.${deed}`, nameOf(situation, seat));
}

export function verdictOf(situation: Situation, outcome: Outcome): string {
  if (outcome.winner !== null) return about(situation, outcome.winner, "won");
  if (!isClosed({ outcome })) return t("result.draw");
  return t(situation.match.seats[1] ? "result.closed" : "result.cancelled");
}

export function reasonOf(situation: Situation, followed: Followed, outcome: Outcome): string {
  const count = situation.match.seats[1] && followed.game.finalCount?.(endOf(followed.line).state);
  return [causeOf(situation, followed, outcome), count].filter(Boolean).join(" ");
}

function causeOf(situation: Situation, { game, line }: Followed, outcome: Outcome): string {
  const { winner, reason } = outcome;
  switch (reason) {
    case "resignation":
    case "timeout":
      return winner === null ? t("result.timeoutDraw") : about(situation, other(winner), reason);
    case "agreement":
    case "move-limit":
      return t(`result.${reason}`);
    case "abandoned":
      return t(situation.match.seats[1] ? "result.closed.why" : "result.cancelled.why");
  }
  const { state } = endOf(line);
  // A newer server may end a round in a way that this page has no words for.
  return game.rules.outcome(state) ? game.ending(reason, state) : "";
}
