import "./sheets.css";
import { NotificationsDialog } from "../../away/notifications";
import { PrivateLinkDialog } from "../../away/private-link";
import type { Guide } from "../../games/face";
import { t } from "../../locales";
import { Dialog } from "../../ui/dialog";
import { QrCode } from "../../ui/qr-code";
import { Clock } from "../clock";
import type { TableProps } from "../controls";
import { linkTo } from "../invitation";
import type { Situation } from "../situation";
import { headlineOf } from "../status";
import { ChangeLevel } from "./change-level";
import { Chat, chatTitle } from "./chat";
import { Continue, Recover } from "./continuation";
import { GoOnline } from "./go-online";
import { Help } from "./help";
import { Menu } from "./menu";
import { MoveList } from "./move-list";
import { Question } from "./question";
import { Rename } from "./rename";
import { Save } from "./save";

export function OpenSheet({ situation, controls, guide }: TableProps & { guide: Guide }) {
  const name = controls.sheet.value;
  const onClose = () => (controls.sheet.value = null);
  const props = { situation, controls, onClose };
  switch (name) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "help":
      return <Help {...props} lessons={guide.lessons(situation.match.options)} />;
    case "rename":
      return <Rename {...props} />;
    case "online":
      return <GoOnline {...props} />;
    case "level":
      return <ChangeLevel {...props} />;
    case "save":
      return <Save {...props} />;
    case "private":
      return <PrivateLinkDialog onClose={onClose} />;
    case "push":
      return <NotificationsDialog onClose={onClose} />;
    case "recover":
      return <Recover {...props} />;
    case "continue":
      return <Continue {...props} />;
    case "qr":
      return (
        <Dialog heading={t("qr.heading")} onClose={onClose}>
          <QrCode text={linkTo(situation.match.id)} label={t("qr.label")} />
        </Dialog>
      );
    case "chat":
      return (
        <Dialog heading={chatTitle(situation)} kind="tall" onClose={onClose}>
          <Glance situation={situation} />
          <Chat situation={situation} controls={controls} />
        </Dialog>
      );
    case "moves":
      return (
        <Dialog heading={t("moves.heading")} kind="tall" onClose={onClose}>
          <Glance situation={situation} />
          <MoveList situation={situation} controls={controls} onChosen={onClose} />
        </Dialog>
      );
    default:
      return <Question {...props} name={name} />;
  }
}

/** A tall dialog hides the turn and the clock, so it repeats them. */
function Glance({ situation }: { situation: Situation }) {
  const { match, toMove } = situation;
  return (
    <p class="glance" data-yours={(toMove !== null && toMove === match.you) || undefined}>
      <span role="status">{headlineOf(situation)}</span>
      {toMove !== null && <Clock match={match} seat={toMove} />}
    </p>
  );
}
