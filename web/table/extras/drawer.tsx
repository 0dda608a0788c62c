import { t } from "../../locales";
import { Stepper } from "../../ui/stepper";
import type { Tab, TableProps } from "../controls";
import { mayChat } from "../situation";
import { stepsOf, UnreadMark } from "../toolbar";
import { Chat, chatTitle } from "./chat";
import { MoveList } from "./move-list";

/** The moves and the chat, beside a large board. */
export function Drawer({ situation, controls }: TableProps) {
  const hasChat = mayChat(situation);
  const open = hasChat ? controls.tab.value : "moves";
  const tab = (name: Tab, label: string) => (
    <button type="button" aria-pressed={open === name} onClick={() => (controls.tab.value = name)}>
      {label}
      {name === "chat" && <UnreadMark controls={controls} />}
    </button>
  );
  return (
    <section class="drawer">
      <div class="drawer-tabs">
        {tab("moves", t("moves.heading"))}
        {hasChat && tab("chat", chatTitle(situation))}
        <Stepper {...stepsOf(controls.history)} />
      </div>
      {open === "moves" ? (
        <MoveList situation={situation} controls={controls} />
      ) : (
        <Chat situation={situation} controls={controls} />
      )}
    </section>
  );
}
