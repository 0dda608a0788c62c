import { other } from "../../worker/core/games/rules";
import { type Seat, seatWithSide, sideOfSeat } from "../../worker/core/match/match";
import type { Unsent } from "../connection/outbox";
import { t } from "../i18n/t";
import { nameOf, type Situation } from "./situation";

/** Whose turn it is, in words, and what has just happened. */
export function Status({ situation, unsent }: { situation: Situation; unsent: Unsent | null }) {
  const { game, match, reached, toMove } = situation;
  const remark = game.remark?.(reached.state, reached.last);
  return (
    <div class="status" role="status">
      <h1 data-yours={(toMove !== null && toMove === match.you) || undefined}>
        {headline(situation)}
      </h1>
      <p>
        {unsent ? (
          <span class="unsent">
            {t(unsent.action.type === "move" ? "turn.unsentMove" : "turn.unsentResignation")}
          </span>
        ) : (
          <>
            {news(situation)} {remark && <strong>{remark}</strong>}
          </>
        )}
      </p>
    </div>
  );
}

function headline({ match, toMove }: Situation): string {
  if (toMove === null) return t("turn.sending");
  if (!match.seats[1]) return t("invite.heading");
  return toMove === match.you ? t("turn.yours") : t("turn.theirs", nameOf(match, toMove));
}

function news({ game, match, reached, toMove }: Situation): string {
  const { you, firstSeat } = match;
  const sideName = (seat: Seat) => game.sides[sideOfSeat(firstSeat, seat)].name;
  if (!match.seats[1]) {
    return toMove === 0 ? t("invite.yourMove", sideName(0)) : t("invite.theirMove");
  }
  if (reached.followsPass) {
    const passer = seatWithSide(firstSeat, other(reached.state.side));
    return passer === you ? t("turn.youPassed") : t("turn.theyPassed", nameOf(match, passer));
  }
  if (!reached.last) return you === null ? "" : t("turn.youAre", sideName(you));
  const { before, move } = reached.last;
  const mover = seatWithSide(firstSeat, before.side);
  const written = game.rules.notation(before, move);
  return mover === you
    ? t("turn.youPlayed", written)
    : t("turn.theyPlayed", nameOf(match, mover), written);
}
