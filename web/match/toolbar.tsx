import {
  faBars,
  faComment,
  faFlag,
  faHandshakeSimple,
  faLightbulb,
  faListOl,
  faRotateLeft,
} from "@fortawesome/free-solid-svg-icons";
import { endOf } from "../analysis/cursor";
import { Stepper, type Steps } from "../analysis/move-list";
import { Arrow } from "../board/overlays";
import { t } from "../locales";
import { Button } from "../ui/button";
import type { Controls, ScreenProps } from "./controls";
import type { History } from "./history";
import { mayChat } from "./model";

export const COMMAND_ICONS = { takeback: faRotateLeft, draw: faHandshakeSimple, resign: faFlag };

/** The few things that are wanted most. The rest is in the menu. */
export function Toolbar({ model, controls }: ScreenProps) {
  const { plays, session } = model;
  const { commands, isRoomy, dialog, invoke } = controls;

  const atHand = (["takeback", "draw", "resign"] as const).filter(
    (name) => name === "takeback" || (isRoomy && !(name === "draw" && session.computer)),
  );
  return (
    <div class="toolbar">
      <Button look="tool" icon={faBars} onClick={() => (dialog.value = "menu")}>
        {t("tool.menu")}
      </Button>
      {plays.length > 0 &&
        atHand.map((name) => (
          <Button
            key={name}
            look="tool"
            icon={COMMAND_ICONS[name]}
            disabled={!commands[name]}
            onClick={() => invoke(name)}
          >
            {t(`tool.${name}`)}
          </Button>
        ))}
      {session.computer && <HintButton model={model} controls={controls} />}
      {!isRoomy && (
        <>
          {mayChat(model) && (
            <Button look="tool" icon={faComment} onClick={controls.openChat}>
              {t(session.kind === "shared" ? "tool.notes" : "tool.chat")}
              <UnreadMark controls={controls} />
            </Button>
          )}
          <Button look="tool" icon={faListOl} onClick={() => (dialog.value = "moves")}>
            {t("tool.moves")}
          </Button>
          <Stepper {...stepsOf(controls.history)} />
        </>
      )}
    </div>
  );
}

export function UnreadMark({ controls }: { controls: Controls }) {
  const count = controls.conversation.unread.length;
  if (count === 0) return null;
  return (
    <span class="unread" role="img" aria-label={t("tool.unread", count)}>
      {count}
    </span>
  );
}

export const stepsOf = ({ shown, line, step }: History): Steps => ({
  isAtStart: shown === line[0],
  isAtEnd: shown === endOf(line),
  step,
});

// Help from the computer, offered only in a match against it.

export function HintButton({ model: { match, toMove }, controls }: ScreenProps) {
  return (
    <Button
      look="tool"
      icon={faLightbulb}
      disabled={toMove !== match.you}
      onClick={controls.askForHint}
    >
      {t("computer.hint")}
    </Button>
  );
}

export function HintArrow({ model, controls, isFlipped }: ScreenProps & { isFlipped: boolean }) {
  const { game, reached, session } = model;
  const move = session.computer?.hint.value?.move;
  if (!move || !controls.history.isLive) return null;
  const picks = game.picks(reached.state);
  return <Arrow size={game.size} isFlipped={isFlipped} picks={picks} move={move} look="better" />;
}
