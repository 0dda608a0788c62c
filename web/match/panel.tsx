import { faEye, faImage } from "@fortawesome/free-solid-svg-icons";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { MARKS, sideWithMark } from "#core/sides";
import { OpeningChoices } from "../analysis/opening-choices";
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
  reviewPathOf,
  roomPathOf,
} from "./model";
import { play } from "./moving";
import { countPending, Pending } from "./pending";
import { ScoreCard } from "./players";
import { Status } from "./status";

interface PanelProps extends ScreenProps {
  readonly additions?: Additions;
  /** The chat has taken the panel's place, and shows what is pending itself. */
  readonly isCovered: boolean;
}

/** What is happening, and what the reader should do next. */
export function Panel({ children, ...props }: PanelProps & { children: ComponentChildren }) {
  const { model, controls, additions } = props;
  return (
    <section class="panel">
      {isInvitee(model) ? (
        <>
          <JoinForm model={model} controls={controls}>
            {additions && <additions.Declining model={model} controls={controls} />}
          </JoinForm>
          <ErrorMessage
            error={controls.history.isUnplayable ? "unplayable" : model.session.error.value}
          />
        </>
      ) : (
        <Progress {...props} />
      )}
      {children}
    </section>
  );
}

function Progress({ model, controls, additions, isCovered }: PanelProps) {
  const { match, plays } = model;
  const { outcome, offer, seats, you, room } = match;
  const reviewPath = reviewPathOf(model, match.round, match);
  const roomPath = roomPathOf(model);
  const leadsToRoom = room?.isTournament && roomPath !== null;
  const { dialog } = controls;
  const pending = countPending({ model, controls });
  const { computer } = model.session;
  const sawPlay = useRef(false);
  sawPlay.current ||= !outcome;
  const endsOnBoard = outcome && sawPlay.current && model.game.rules.outcome(model.reached.state);
  return (
    <div
      class="progress"
      data-pending={pending || undefined}
      data-offer={offer?.kind}
      data-ending={endsOnBoard ? true : undefined}
    >
      <Status model={model} controls={controls} />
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
      {!isCovered && <Pending model={model} controls={controls} />}
      {additions && you !== null && (
        <div class="tips-place" hidden={offer !== null}>
          <additions.Tips model={model} controls={controls} you={you} />
        </div>
      )}
      {outcome && !offer && (
        <Fresh class="buttons">
          {!leadsToRoom && (
            <a class="button" href={exitOf(model)}>
              {t(
                roomPath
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
          {leadsToRoom && (
            <a class="button primary" href={exitOf(model)}>
              {t("venue.back")}
            </a>
          )}
          {controls.commands.rematch && !leadsToRoom && (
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
          {roomPath && (
            <a class="button link" href={exitOf(model)}>
              {t("venue.back")}
            </a>
          )}
          {!room && (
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
