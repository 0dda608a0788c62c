import "./sheets.css";
import type { Lesson } from "../../games/face";
import { Dialog } from "../../ui/dialog";
import type { TableProps } from "../controls";
import { Chat, chatTitle } from "./chat";
import { GoOnline } from "./go-online";
import { Help } from "./help";
import { Menu } from "./menu";
import { MoveList } from "./move-list";
import { Question } from "./question";
import { Rename } from "./rename";
import { t } from "./words";

export { Drawer } from "./drawer";

export function OpenSheet({
  situation,
  controls,
  lessons,
}: TableProps & { lessons: readonly Lesson[] }) {
  const name = controls.sheet.value;
  const onClose = () => (controls.sheet.value = null);
  const props = { situation, controls, onClose };
  switch (name) {
    case null:
      return null;
    case "menu":
      return <Menu {...props} />;
    case "help":
      return <Help {...props} lessons={lessons} />;
    case "rename":
      return <Rename {...props} />;
    case "online":
      return <GoOnline {...props} />;
    case "chat":
      return (
        <Dialog heading={chatTitle(situation)} kind="tall" onClose={onClose}>
          <Chat situation={situation} controls={controls} />
        </Dialog>
      );
    case "moves":
      return (
        <Dialog heading={t("moves.heading")} kind="tall" onClose={onClose}>
          <MoveList situation={situation} controls={controls} onChosen={onClose} />
        </Dialog>
      );
    default:
      return <Question {...props} name={name} />;
  }
}
