import { type Signal, useSignal } from "@preact/signals";
import type { Selection } from "../board/selection";
import type { Face } from "../games/face";
import { goTo } from "../router";
import { remembered } from "../storage";
import { useMedia } from "../ui/use-media";
import { type CommandName, type Commands, commandsOf } from "./commands";
import { type Conversation, useConversation } from "./conversation";
import { type History, useHistory } from "./history";
import type { Situation } from "./situation";
import { useExtras } from "./use-extras";
import { useSelection } from "./use-selection";

/** As in table.css: a screen with room for the moves and the chat beside the board. */
export const ROOMY = "(min-width: 50rem) and (min-height: 36rem) and (min-aspect-ratio: 116 / 100)";

export type Tab = "moves" | "chat";

/** A dialog. One that is named for a command asks whether to run it. */
export type Sheet =
  | CommandName
  | Tab
  | "menu"
  | "help"
  | "rename"
  | "online"
  | "level"
  | "save"
  | "private"
  | "push"
  | "recover"
  | "continue"
  | "qr";

/** The reader's side of the table: what they have in hand or open, and what they can do. */
export interface Controls {
  readonly history: History;
  readonly selection: Selection;
  readonly conversation: Conversation;
  readonly commands: Commands;
  readonly extras: ReturnType<typeof useExtras>;
  readonly isRoomy: boolean;
  readonly isTurnedRound: Signal<boolean>;
  readonly sheet: Signal<Sheet | null>;
  readonly tab: Signal<Tab>;
  /** Does nothing if the command does not apply. */
  invoke(name: CommandName): void;
  flip(): void;
  openChat(): void;
  /** Does nothing but against the computer. */
  askForHint(): void;
}

export interface TableProps {
  readonly situation: Situation;
  readonly controls: Controls;
}

/** Its room is kept from the start, so that nothing shifts when it has downloaded. */
export const hasDrawer = ({ match }: Situation, { isRoomy }: Controls): boolean =>
  isRoomy && match.seats[1] !== null;

export function useControls(face: Face, situation: Situation): Controls {
  const history = useHistory(face, situation);
  const commands = commandsOf(situation, () => goTo("/"));
  const isRoomy = useMedia(ROOMY);
  const isTurnedRound = remembered<boolean>(`flipped.${situation.match.id}`, false);
  const sheet = useSignal<Sheet | null>(null);
  const tab = useSignal<Tab>("moves");
  return {
    history,
    selection: useSelection(situation, history.isLive),
    conversation: useConversation(situation),
    commands,
    extras: useExtras(face),
    isRoomy,
    isTurnedRound,
    sheet,
    tab,

    invoke(name) {
      const command = commands[name];
      sheet.value = command?.asksFirst ? name : null;
      if (!command?.asksFirst) command?.run();
    },

    flip() {
      isTurnedRound.value = !isTurnedRound.value;
    },

    openChat() {
      if (isRoomy) tab.value = "chat";
      else sheet.value = "chat";
    },

    askForHint() {
      history.returnToPlay();
      void situation.session.computer?.askForHint();
    },
  };
}
