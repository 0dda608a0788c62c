import { faComment, faEye, faImage } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Offer } from "#core/match/match";
import { MARKS, Seat, sideWithMark } from "#core/sides";
import { OpeningChoices } from "../analysis/opening-choices";
import { remembered } from "../browser/storage";
import { t } from "../locales";
import { Button, Icon } from "../ui/button";
import { ErrorMessage } from "../ui/error-message";
import { Fresh } from "../ui/fresh";
import type { Additions, ScreenProps } from "./controls";
import { Invitation, JoinForm } from "./invitation";
import { LevelAdvice } from "./level-advice";
import {
  exitOf,
  isDue,
  isInvitee,
  isInviting,
  isSeatInDoubt,
  type MatchModel,
  mayChooseMark,
  nameOf,
  reviewPathOf,
} from "./model";
import { play } from "./moving";
import { ScoreCard } from "./players";
import { textOf } from "./reactions";
import { Status } from "./status";

type PanelProps = ScreenProps & { readonly additions?: Additions };

/** What is happening, and what the reader should do next. */
export function Panel({
  model,
  controls,
  additions,
  children,
}: PanelProps & { children: ComponentChildren }) {
  return (
    <section class="panel">
      {isInvitee(model) ? (
        <JoinForm model={model} controls={controls}>
          {additions && <additions.Declining model={model} controls={controls} />}
        </JoinForm>
      ) : (
        <Progress model={model} controls={controls} additions={additions} />
      )}
      <ErrorMessage
        error={controls.history.isUnplayable ? "unplayable" : model.session.error.value}
      />
      {children}
    </section>
  );
}

function Progress({ model, controls, additions }: PanelProps) {
  const { match, plays } = model;
  const { outcome, offer, seats, you, room } = match;
  const reviewPath = reviewPathOf(model, match.round, match);
  const note = controls.conversation.unread.at(-1);
  const { selection, dialog } = controls;
  const proposed = selection.proposed.value;
  const { computer } = model.session;
  const sawPlay = useRef(false);
  sawPlay.current ||= !outcome;
  const endsOnBoard = outcome && sawPlay.current && model.game.rules.outcome(model.reached.state);
  return (
    <div class="progress" data-offer={offer?.kind} data-ending={endsOnBoard ? true : undefined}>
      <Status model={model} controls={controls} />
      {proposed && (
        <div class="beside">
          <Button look="primary" onClick={() => selection.choose(proposed)}>
            {t("turn.confirm.yes")}
          </Button>
        </div>
      )}
      {reviewPath && (
        <Fresh class="beside">
          <Button
            look="quiet"
            icon={faImage}
            aria-label={t("result.picture")}
            title={t("result.picture")}
            onClick={() => (dialog.value = "picture")}
          />
        </Fresh>
      )}
      {outcome && seats[1] && <ScoreCard model={model} />}
      {outcome && computer && (
        <LevelAdvice match={match} computer={computer} onTaken={() => controls.invoke("rematch")} />
      )}
      {mayChooseMark(model) && <MarkChoice model={model} />}
      {isDue(model) && controls.history.isLive && (
        <OpeningChoices
          game={model.game}
          state={model.reached.state}
          onChoose={(move) => play(model, move)}
        />
      )}
      {note && !offer && (
        <button type="button" class="note" onClick={controls.openChat}>
          <Icon shape={faComment} />
          <bdi>{textOf(note)}</bdi>
        </button>
      )}
      {additions && you !== null && (
        <div hidden={offer !== null}>
          <additions.Tips model={model} controls={controls} you={you} />
        </div>
      )}
      {you === Seat.Host && !offer && <UnexpectedGuest model={model} controls={controls} />}
      {offer && <StandingOffer key={`${offer.kind} ${offer.by}`} model={model} offer={offer} />}
      {outcome && !offer && (
        <Fresh class="buttons">
          {!room?.isTournament && (
            <a class="button" href={exitOf(model)}>
              {t(
                room
                  ? "venue.back"
                  : controls.commands.rematch
                    ? "command.leave"
                    : "result.newGame",
              )}
            </a>
          )}
          {reviewPath && (
            <a class="button" href={reviewPath}>
              {t("result.review")}
            </a>
          )}
          {room?.isTournament && (
            <a class="button primary" href={exitOf(model)}>
              {t("venue.back")}
            </a>
          )}
          {controls.commands.rematch && !room?.isTournament && (
            <Button look="primary" onClick={() => controls.invoke("rematch")}>
              {t("command.rematch")}
            </Button>
          )}
        </Fresh>
      )}
      {plays.length === 0 && seats[1] && model.policy.hasLink && (
        <p class="watching">
          <Icon shape={faEye} /> {t("turn.watching")}{" "}
          {isSeatInDoubt(model) &&
            !match.continuedAs &&
            model.session.error.value !== "signed-out" &&
            `${t("turn.seatTaken")} `}
          {room ? (
            <a class="button link" href={exitOf(model)}>
              {t("venue.back")}
            </a>
          ) : (
            <Button look="link" onClick={() => (controls.dialog.value = "recover")}>
              {t("turn.recover")}
            </Button>
          )}
        </p>
      )}
      {isInviting(model) && <Invitation model={model} controls={controls} />}
    </div>
  );
}

/** The offer that stands, with the answers that are the reader's to give. */
function StandingOffer({ model, offer }: { model: MatchModel; offer: Offer }) {
  const { match, turn, act } = model;
  const { kind, by } = offer;
  const isOwn = by === match.you;
  const decline = () => act({ type: "decline", kind, turn });
  return (
    <div class="offer" data-theirs={(!isOwn && match.you !== null) || undefined}>
      <p role="alert">
        {isOwn ? t(`offer.own.${kind}`) : t(`offer.theirs.${kind}`, nameOf(model, by))}
      </p>
      {isOwn && (
        <Fresh>
          <Button onClick={decline}>{t("offer.withdraw")}</Button>
        </Fresh>
      )}
      {!isOwn && match.you !== null && (
        <Fresh>
          <Button onClick={decline}>{t("offer.decline")}</Button>
          <Button look="primary" onClick={() => act({ type: "accept", kind, turn })}>
            {t("offer.accept")}
          </Button>
        </Fresh>
      )}
    </div>
  );
}

/** The seat that was kept for a friend has been taken by another browser, which may or may not be theirs. */
function UnexpectedGuest({ model, controls }: ScreenProps) {
  const { id, expected } = model.match;
  const isKnown = remembered<boolean>(`knowsGuest.${id}`, false);
  if (expected === null || isKnown.value || !controls.commands.unseat) return null;
  return (
    <div class="offer" data-theirs>
      <p role="alert">{t("invite.unexpected", nameOf(model, Seat.Guest))}</p>
      <Fresh>
        <Button onClick={() => controls.invoke("unseat")}>{t("command.unseat")}</Button>
        <Button look="primary" onClick={() => (isKnown.value = true)}>
          {t("invite.playOn")}
        </Button>
      </Fresh>
    </div>
  );
}

function MarkChoice({ model: { game, match, act } }: { model: MatchModel }) {
  const worn = match.marks[match.firstSeat];
  return (
    <fieldset class="mark-choice" aria-label={t("mark.label")}>
      {MARKS.map((mark) => {
        const { name, piece } = game.sides[sideWithMark(worn, mark)];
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
