import {
  faBars,
  faComment,
  faFlag,
  faFlask,
  faHandshakeSimple,
  faLightbulb,
  faListOl,
  faRotateLeft,
} from "@fortawesome/free-solid-svg-icons";
import { MoveButtons } from "../analysis/move-list";
import { t } from "../locales";
import { Button } from "../ui/button";
import { chatTitle } from "./chat";
import type { Controls, ScreenProps } from "./controls";
import { mayChat } from "./model";
import { isUnhurried } from "./replies";

export const COMMAND_ICONS = { takeback: faRotateLeft, draw: faHandshakeSimple, resign: faFlag };

/** The few things that are wanted most. The rest is in the menu. */
export function Toolbar({ model, controls }: ScreenProps) {
  const { plays, policy, toMove, match } = model;
  const { commands, isRoomy, dialog, invoke } = controls;

  const atHand = (["takeback", "draw", "resign"] as const).filter(
    (name) => name === "takeback" || (isRoomy && (name !== "draw" || policy.allowsDraws)),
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
      {isUnhurried(model) && (
        <Button look="tool" icon={faFlask} onClick={() => controls.setTrying(true)}>
          {t("tool.try")}
        </Button>
      )}
      {policy.allowsHints && (
        <Button
          look="tool"
          icon={faLightbulb}
          disabled={toMove !== match.you}
          onClick={controls.askForHint}
        >
          {t("computer.hint")}
        </Button>
      )}
      {!isRoomy && (
        <>
          {mayChat(model) && (
            <Button look="tool" icon={faComment} onClick={controls.openChat}>
              {chatTitle(model)}
              <UnreadMark controls={controls} />
            </Button>
          )}
          <Button look="tool" icon={faListOl} onClick={() => (dialog.value = "moves")}>
            {t("tool.moves")}
          </Button>
          <MoveButtons cursor={controls.history.cursor} />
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
