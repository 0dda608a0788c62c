import "./toolbar.css";
import {
  faBars,
  faChevronLeft,
  faChevronRight,
  faComment,
  faFlag,
  faHandshakeSimple,
  faListOl,
  faRotateLeft,
} from "@fortawesome/free-solid-svg-icons";
import { t } from "../i18n/t";
import { Button } from "../ui/button";
import type { Controls, TableProps } from "./controls";
import { endOf } from "./replay";

export const COMMAND_ICONS = { takeback: faRotateLeft, draw: faHandshakeSimple, resign: faFlag };

/** The few things that are wanted most. The rest is in the menu. */
export function Toolbar({ situation: { plays, session }, controls }: TableProps) {
  const { commands, isRoomy, sheet, invoke } = controls;
  const atHand = isRoomy ? (["takeback", "draw", "resign"] as const) : (["takeback"] as const);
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
      {!isRoomy && (
        <>
          {plays.length > 0 && (
            <Button look="tool" icon={faComment} onClick={controls.openChat}>
              {t(session.isShared ? "tool.notes" : "tool.chat")}
              <UnreadMark controls={controls} />
            </Button>
          )}
          <Button look="tool" icon={faListOl} onClick={() => (sheet.value = "moves")}>
            {t("tool.moves")}
          </Button>
          <Stepper controls={controls} />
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

export function Stepper({ controls: { history } }: { controls: Controls }) {
  const { shown, line, step } = history;
  return (
    <>
      <Button
        look="tool"
        icon={faChevronLeft}
        disabled={shown === line[0]}
        onClick={() => step(-1)}
      >
        {t("tool.previous")}
      </Button>
      <Button
        look="tool"
        icon={faChevronRight}
        disabled={shown === endOf(line)}
        onClick={() => step(1)}
      >
        {t("tool.next")}
      </Button>
    </>
  );
}
