import "./screen.css";
import { faComment, faEye } from "@fortawesome/free-solid-svg-icons";
import type { Offer } from "#core/match/match";
import { recordOf } from "#core/match/view";
import type { RoundView } from "#core/protocol";
import { other, sideOfSeat } from "#core/sides";
import { makeReviewPath } from "../files/review-link";
import { t } from "../locales";
import { Tips } from "../player/in-match";
import { Button, Icon } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import type { ScreenProps } from "./controls";
import { Invitation, JoinForm } from "./invitation";
import { isInviting, type MatchModel, nameOf } from "./model";
import { ScoreCard, Status } from "./status";

/** What is happening, and what the reader should do next. */
export function Panel({ model, controls, isInvited }: ScreenProps & { isInvited: boolean }) {
  return (
    <section class="panel">
      {isInvited ? (
        <JoinForm model={model} controls={controls} />
      ) : (
        <Progress model={model} controls={controls} />
      )}
      <ErrorMessage error={model.session.error.value} />
      {controls.extras.hasFailed && controls.dialog.value && (
        <p class="error" role="alert">
          {t("failure.text")}{" "}
          <Button look="link" onClick={() => location.reload()}>
            {t("app.reload")}
          </Button>
        </p>
      )}
    </section>
  );
}

function Progress({ model, controls }: ScreenProps) {
  const { match, plays } = model;
  const { outcome, offer, seats, you } = match;
  const extras = controls.extras.loaded;
  const note = controls.conversation.unread.at(-1);
  return (
    <div class="progress">
      <Status model={model} controls={controls} />
      {outcome && seats[1] && <ScoreCard model={model} />}
      {mayChooseMark(model) && <MarkChoice model={model} />}
      {note && !offer && (
        <button type="button" class="note" onClick={controls.openChat}>
          <Icon shape={faComment} />
          <bdi>{note.text}</bdi>
        </button>
      )}
      {extras && you !== null && model.session.kind === "online" && (
        <div hidden={Boolean(note || offer)}>
          <Tips model={model} controls={controls} you={you} />
        </div>
      )}
      {offer && <StandingOffer model={model} offer={offer} />}
      {outcome && !offer && (
        <div class="buttons">
          <a class="button" href="/">
            {t(controls.commands.rematch ? "result.leave" : "result.newGame")}
          </a>
          {extras && <ReviewLink model={model} />}
          {controls.commands.rematch && (
            <Button look="primary" onClick={() => controls.invoke("rematch")}>
              {t("result.playAgain")}
            </Button>
          )}
        </div>
      )}
      {plays.length === 0 && seats[1] && (
        <p class="watching">
          <Icon shape={faEye} /> {t("turn.watching")}{" "}
          <Button look="link" onClick={() => (controls.dialog.value = "recover")}>
            {t("turn.recover")}
          </Button>
        </p>
      )}
      {isInviting(model) && <Invitation model={model} controls={controls} />}
    </div>
  );
}

/** The offer that stands, with the answers that are the reader's to give. */
export function StandingOffer({ model, offer }: { model: MatchModel; offer: Offer }) {
  const { match, turn, act } = model;
  const { kind, by } = offer;
  const isOwn = by === match.you;
  const decline = () => act({ type: "decline", kind });
  return (
    <div class="offer" data-theirs={(!isOwn && match.you !== null) || undefined}>
      <p role="alert">
        {isOwn ? t(`offer.own.${kind}`) : t(`offer.theirs.${kind}`, nameOf(model, by))}
      </p>
      {isOwn && <Button onClick={decline}>{t("offer.withdraw")}</Button>}
      {!isOwn && match.you !== null && (
        <div>
          <Button onClick={decline}>{t("offer.decline")}</Button>
          <Button look="primary" onClick={() => act({ type: "accept", kind, turn })}>
            {t("offer.accept")}
          </Button>
        </div>
      )}
    </div>
  );
}

export const mayChooseMark = ({ game, match, reached, plays }: MatchModel): boolean =>
  game.rules.marks === "chosen" &&
  match.round === 1 &&
  reached.plies === 0 &&
  !match.outcome &&
  plays.includes(match.firstSeat);

export function MarkChoice({ model: { game, match, act } }: { model: MatchModel }) {
  const worn = match.marks[match.firstSeat];
  return (
    <fieldset class="mark-choice" aria-label={t("mark.label")}>
      {([0, 1] as const).map((mark) => {
        const { name, piece } = game.sides[worn === 0 ? mark : other(mark)];
        return (
          <button
            key={mark}
            type="button"
            aria-label={t("mark.choose", name)}
            title={t("mark.choose", name)}
            aria-pressed={mark === worn}
            onClick={() => act({ type: "mark", mark })}
          >
            <game.Piece letter={piece} />
          </button>
        );
      })}
    </fieldset>
  );
}

/** Null until the round is over, so that no one is offered the computer's help in it. */
export function reviewPathOf(
  { match }: MatchModel,
  number: number,
  round: RoundView,
): string | null {
  if (!round.outcome || round.moves.length === 0) return null;
  return makeReviewPath({
    record: recordOf(match, number, round),
    firstMark: round.marks[round.firstSeat],
    side: match.you === null ? null : sideOfSeat(round.firstSeat, match.you),
    from: location.pathname,
  });
}

export function ReviewLink({ model }: { model: MatchModel }) {
  const path = reviewPathOf(model, model.match.round, model.match);
  if (!path) return null;
  return (
    <a class="button" href={path}>
      {t("result.review")}
    </a>
  );
}
