import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { ChatMessage } from "#core/match/chat";
import { other, sideOfSeat } from "#core/sides";
import type { Selection } from "../board/selection";
import { remembered } from "../browser/storage";
import type { GameView } from "../games/view";
import { useMedia } from "../ui/hooks";
import { goTo } from "../ui/navigation";
import { type CommandName, type Commands, commandsOf } from "./commands";
import { type History, useHistory } from "./history";
import { isInvitee, type MatchModel } from "./model";
import { useSelection } from "./moving";

/** As in table.css: a screen with room for the moves and the chat beside the board. */
export const ROOMY = "(min-width: 50rem) and (min-height: 36rem) and (min-aspect-ratio: 116 / 100)";

export type Tab = "moves" | "chat";

/** A dialog. One that is named for a command asks whether to run it. */
export type DialogName =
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
  readonly dialog: Signal<DialogName | null>;
  readonly tab: Signal<Tab>;
  /** Does nothing if the command does not apply. */
  invoke(name: CommandName): void;
  flip(): void;
  openChat(): void;
  /** Does nothing but against the computer. */
  askForHint(): void;
}

export interface ScreenProps {
  readonly model: MatchModel;
  readonly controls: Controls;
}

/** Its room is kept from the start, so that nothing shifts when it has downloaded. */
export const hasDrawer = ({ match }: MatchModel, { isRoomy }: Controls): boolean =>
  isRoomy && match.seats[1] !== null;

export function useControls(gameView: GameView, model: MatchModel): Controls {
  const history = useHistory(gameView, model);
  const commands = commandsOf(model, () => goTo("/"));
  const isRoomy = useMedia(ROOMY);
  const isTurnedRound = remembered<boolean>(`flipped.${model.match.id}`, false);
  const dialog = useSignal<DialogName | null>(null);
  const tab = useSignal<Tab>("moves");
  return {
    history,
    selection: useSelection(model, history.isLive),
    conversation: useConversation(model),
    commands,
    extras: useExtras(gameView),
    isRoomy,
    isTurnedRound,
    dialog,
    tab,

    invoke(name) {
      const command = commands[name];
      dialog.value = command?.asksFirst ? name : null;
      if (!command?.asksFirst) command?.run();
    },

    flip() {
      isTurnedRound.value = !isTurnedRound.value;
    },

    openChat() {
      if (isRoomy) tab.value = "chat";
      else dialog.value = "chat";
    },

    askForHint() {
      history.returnToPlay();
      void model.session.computer?.askForHint();
    },
  };
}

/** Which seat is at the bottom of the screen, and whether the board is turned to match. */
export function bearingsOf(model: MatchModel, { history, isTurnedRound }: Controls) {
  const { game, round } = history;
  // With no one side the reader's, the board keeps still as the players change sides.
  const neutral = game.facesPlayer ? round.firstSeat : 0;
  const own = model.match.you ?? (isInvitee(model) ? 1 : neutral);
  const near = isTurnedRound.value ? other(own) : own;
  const isFlipped = game.facesPlayer
    ? sideOfSeat(round.firstSeat, near) === 1
    : isTurnedRound.value;
  return { near, isFlipped };
}

/** What outlives the chat's being opened and closed. */
export interface Conversation {
  readonly draft: Signal<string>;
  /** The `at` of the last line that the reader has had in view. */
  readonly readUpTo: Signal<number>;
  readonly unread: readonly ChatMessage[];
}

export function useConversation({ match: { id, you, chat } }: MatchModel): Conversation {
  const readUpTo = remembered<number>(`read.${id}`, 0);
  // Whatever the reader has answered they have read, even in another browser.
  const unanswered = chat.slice(chat.findLastIndex(({ seat }) => seat === you) + 1);
  const unread = you === null ? [] : unanswered.filter(({ at }) => at > readUpTo.value);
  return { draft: useSignal(""), readUpTo, unread };
}

async function load(gameView: GameView) {
  const [module, guide] = await Promise.all([import("./dialogs"), gameView.guide()]);
  return { ...module, guide };
}

type LoadedExtras = Awaited<ReturnType<typeof load>>;

/**
 * The dialogs, tips and sounds, and the moves and chat beside a large board. They are a download
 * of their own, so that the board does not wait for them, and play goes on if they cannot be had.
 */
export function useExtras(gameView: GameView): { loaded?: LoadedExtras; hasFailed?: true } {
  const [extras, setExtras] = useState({});
  useEffect(() => {
    load(gameView).then(
      (loaded) => setExtras({ loaded }),
      () => setExtras({ hasFailed: true }),
    );
  }, []);
  return extras;
}

export interface DialogProps extends ScreenProps {
  onClose(): void;
}
