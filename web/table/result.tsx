import "./result.css";
import { other } from "../../worker/core/games/rules";
import { type Outcome, SEATS } from "../../worker/core/match/match";
import { t } from "../i18n/t";
import { fullNameOf, nameOf, type Situation } from "./situation";

export function Result({ situation, outcome }: { situation: Situation; outcome: Outcome }) {
  const { match } = situation;
  const { wins, draws } = match.score;
  return (
    <div class="result">
      <div class="status" role="alert">
        <h1 data-yours={(outcome.winner !== null && outcome.winner === match.you) || undefined}>
          {headline(situation, outcome)}
        </h1>
        <p>{reason(situation, outcome)}</p>
      </div>
      <figure class="score" aria-label={t("result.score")}>
        {SEATS.map((seat) => (
          <p key={seat}>
            <bdi>{fullNameOf(match, seat)}</bdi> <b>{points(wins[seat], draws)}</b>
          </p>
        ))}
      </figure>
      <a class="button primary" href="/">
        {t("result.newGame")}
      </a>
    </div>
  );
}

/** A draw is half a point each. */
function points(wins: number, draws: number): string {
  const whole = wins + Math.floor(draws / 2);
  return draws % 2 === 0 ? String(whole) : `${whole || ""}½`;
}

function headline({ match }: Situation, { winner }: Outcome): string {
  if (winner === null) return t("result.draw");
  return winner === match.you ? t("result.youWon") : t("result.theyWon", nameOf(match, winner));
}

function reason({ game, match, reached }: Situation, { winner, reason }: Outcome): string {
  if (reason === "move-limit") return t("result.moveLimit");
  if (reason === "resignation" && winner !== null) {
    const loser = other(winner);
    return loser === match.you
      ? t("result.youResigned")
      : t("result.theyResigned", nameOf(match, loser));
  }
  // A newer server may end a round in a way that this page has no words for.
  return game.rules.outcome(reached.state) ? game.ending(reason, reached.state) : "";
}
