import "./panel.css";
import { faComment, faEye } from "@fortawesome/free-solid-svg-icons";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { TroubleNote } from "../ui/trouble";
import type { TableProps } from "./controls";
import { Invitation } from "./invitation";
import { JoinForm } from "./join-form";
import { MarkChoice, mayChooseMark } from "./mark-choice";
import { StandingOffer } from "./offer";
import { ScoreCard } from "./result";
import { isInviting } from "./situation";
import { Status } from "./status";

/** What is happening, and what the reader should do next. */
export function Panel({ situation, controls, isInvited }: TableProps & { isInvited: boolean }) {
  return (
    <section class="panel">
      {isInvited ? (
        <JoinForm situation={situation} controls={controls} />
      ) : (
        <Progress situation={situation} controls={controls} />
      )}
      <TroubleNote trouble={situation.session.trouble.value} />
      {controls.extras.hasFailed && controls.sheet.value && (
        <p class="trouble" role="alert">
          {t("failure.text")}{" "}
          <Button look="link" onClick={() => location.reload()}>
            {t("app.reload")}
          </Button>
        </p>
      )}
    </section>
  );
}

function Progress({ situation, controls }: TableProps) {
  const { match, plays } = situation;
  const { outcome, offer, seats, you } = match;
  const extras = controls.extras.loaded;
  const note = controls.conversation.unread.at(-1);
  return (
    <div class="progress">
      <Status situation={situation} controls={controls} />
      {outcome && seats[1] && <ScoreCard situation={situation} />}
      {mayChooseMark(situation) && <MarkChoice situation={situation} />}
      {note && !offer && (
        <button type="button" class="note" onClick={controls.openChat}>
          <Icon shape={faComment} />
          <bdi>{note.text}</bdi>
        </button>
      )}
      {extras && you !== null && situation.session.kind === "online" && (
        <div hidden={Boolean(note || offer)}>
          <extras.Tips situation={situation} controls={controls} you={you} />
        </div>
      )}
      {offer && <StandingOffer situation={situation} offer={offer} />}
      {outcome && !offer && (
        <div class="buttons">
          <a class="button" href="/">
            {t(controls.commands.rematch ? "result.leave" : "result.newGame")}
          </a>
          {extras && <extras.ReviewLink situation={situation} />}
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
          <Button look="link" onClick={() => (controls.sheet.value = "recover")}>
            {t("turn.recover")}
          </Button>
        </p>
      )}
      {isInviting(situation) && <Invitation situation={situation} controls={controls} />}
    </div>
  );
}
