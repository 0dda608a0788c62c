import "./toolbar.css";
import {
  faBars,
  faComment,
  faFlag,
  faHandshakeSimple,
  faListOl,
  faRotateLeft,
} from "@fortawesome/free-solid-svg-icons";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Stepper, type Steps } from "../ui/stepper";
import type { Controls, TableProps } from "./controls";
import type { History } from "./history";
import { endOf } from "./replay";
import { mayChat } from "./situation";

export const COMMAND_ICONS = { takeback: faRotateLeft, draw: faHandshakeSimple, resign: faFlag };

/** The few things that are wanted most. The rest is in the menu. */
export function Toolbar({ situation, controls }: TableProps) {
  const { plays, session } = situation;
  const { commands, isRoomy, sheet, invoke } = controls;
  const HintButton = session.computer && controls.extras.loaded?.HintButton;
  const atHand = (["takeback", "draw", "resign"] as const).filter(
    (name) => name === "takeback" || (isRoomy && !(name === "draw" && session.computer)),
  );
  return (
    <div class="toolbar">
      <Button look="tool" icon={faBars} onClick={() => (sheet.value = "menu")}>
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
      {HintButton && <HintButton situation={situation} controls={controls} />}
      {!isRoomy && (
        <>
          {mayChat(situation) && (
            <Button look="tool" icon={faComment} onClick={controls.openChat}>
              {t(session.kind === "shared" ? "tool.notes" : "tool.chat")}
              <UnreadMark controls={controls} />
            </Button>
          )}
          <Button look="tool" icon={faListOl} onClick={() => (sheet.value = "moves")}>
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
