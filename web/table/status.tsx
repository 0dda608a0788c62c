import { makeCell } from "#core/games/cell";
import { other } from "#core/games/rules";
import { type Seat, sideOfSeat } from "#core/match/match";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline } from "../ui/headline";
import type { TableProps } from "./controls";
import { mayChooseMark } from "./mark-choice";
import { nameOf } from "./names";
import { reasonOf, verdictOf } from "./result";
import { lastMoverOf, type Situation } from "./situation";

/** Whose turn it is or who has won, in words, and what has just happened. */
export function Status({ situation, controls }: TableProps) {
  const { match, toMove } = situation;
  const isYours =
    match.you !== null && match.seats[1] && (match.outcome?.winner ?? toMove) === match.you;
  return (
    <div class="status" role="status">
      <Headline data-yours={isYours || undefined}>{headlineOf(situation)}</Headline>
      <p>
        <Detail situation={situation} controls={controls} />
      </p>
    </div>
  );
}

export function headlineOf(situation: Situation): string {
  const { match, toMove } = situation;
  if (match.outcome) return verdictOf(situation, match.outcome);
  if (toMove === null) return t("turn.sending");
  if (match.invited !== null) return t("invite.sent");
  if (!match.seats[1]) return t("invite.heading");
  return toMove === match.you ? t("turn.yours") : t("turn.theirs", nameOf(situation, toMove));
}

/** The one thing that the reader most needs to know besides. */
function Detail({ situation, controls: { history, selection, commands, invoke } }: TableProps) {
  const { game, match, reached, session } = situation;
  const proposed = selection.proposed.value;
  const queued = selection.queued.value;
  const unsent = session.unsent.value.find(({ type }) => type !== "chat");
  const withLink = (text: string, label: string, onClick: () => void) => (
    <>
      {text}{" "}
      <Button look="link" onClick={onClick}>
        {label}
      </Button>
    </>
  );

  if (!history.isLive) {
    const where = t("history.at", history.number, history.shown.written);
    return withLink(where, t("history.return"), history.returnToPlay);
  }
  if (proposed) return <strong>{t("turn.confirm", makeCell(proposed.to))}</strong>;
  if (unsent && (unsent.type === "move" || session.link.value !== "live") && !queued) {
    const words = t(unsent.type === "move" ? "turn.unsentMove" : "turn.unsentAction");
    return <span class="unsent">{words}</span>;
  }
  if (queued) {
    const cells = [queued.from, queued.to].flatMap((cell) => (cell === null ? [] : makeCell(cell)));
    return withLink(t("turn.premove", cells.join("–")), t("app.cancel"), () => selection.drop());
  }
  const hint = session.computer?.hint.value;
  if (hint?.move)
    return <strong>{t("turn.hint", game.rules.notation(reached.state, hint.move))}</strong>;
  if (hint) return t("turn.hinting");
  if (match.continuedAs) {
    return (
      <>
        {t("turn.continued")}{" "}
        <a class="button link" href={`/m/${match.continuedAs}`}>
          {t("turn.goThere")}
        </a>
      </>
    );
  }
  if (match.outcome) return reasonOf(situation, situation, match.outcome);
  if (commands.close) return withLink(t("turn.stalled"), t("turn.close"), () => invoke("close"));

  const remark = game.remark?.(reached.state, reached.last);
  return (
    <>
      {news(situation)} {remark && <strong>{remark}</strong>}{" "}
      {mayChooseMark(situation) ? t("mark.hint", game.sides[1].name) : clockNews(situation)}
    </>
  );
}

function news(situation: Situation): string {
  const { game, match, reached, toMove } = situation;
  const { you, firstSeat } = match;
  const sideName = (seat: Seat) => game.sides[sideOfSeat(firstSeat, seat)].name;
  if (match.invited !== null) return t(toMove === 0 ? "invite.listedYourMove" : "invite.listed");
  if (!match.seats[1]) {
    return toMove === 0 ? t("invite.yourMove", sideName(0)) : t("invite.theirMove");
  }
  const mover = lastMoverOf(situation);
  if (reached.followsPass && toMove !== null) {
    const passer = other(toMove);
    return passer === you ? t("turn.youPassed") : t("turn.theyPassed", nameOf(situation, passer));
  }
  if (mover === undefined) {
    const round = match.round > 1 ? `${t("turn.round", match.round)} ` : "";
    if (you !== null) return round + t("turn.youAre", sideName(you));
    return round + t("turn.theyAre", nameOf(situation, firstSeat), sideName(firstSeat));
  }
  return mover === you
    ? t("turn.youPlayed", reached.written)
    : t("turn.theyPlayed", nameOf(situation, mover), reached.written);
}

/** Why a live clock is standing still. */
function clockNews({ match: { clock, seats } }: Situation): string {
  if (!clock || clock.running !== null || !seats[1]) return "";
  return t(seats.every((seat) => seat?.online) ? "clock.awaitsMoves" : "clock.awaitsPlayers");
}
