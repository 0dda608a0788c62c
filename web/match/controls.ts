import { type Signal, useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { ChatMessage } from "#core/match/chat";
import { other, Seat, Side, sideOfSeat } from "#core/sides";
import type { Selection } from "../board/selection";
import { jsonSlot, remembered } from "../browser/storage";
import type { GameView } from "../games/view";
import { readUpToIn } from "../session/session";
import { useIsRoomy } from "../ui/hooks";
import { useCatchUp } from "./catch-up";
import { type CommandName, type Commands, commandsOf, type Question } from "./commands";
import { type History, useHistory } from "./history";
import { exitOf, isInvitee, type MatchModel, mayChat } from "./model";
import { usePremove, useSelection } from "./moving";
import { useOverdue } from "./overdue";
import { isUnhurried } from "./replies";

export type Tab = "moves" | "chat";

/** A dialog. One that is named for a command asks whether to run it. */
export type DialogName =
  | Question
  | Tab
  | "menu"
  | "more"
  | "picture"
  | "help"
  | "rename"
  | "online"
  | "level"
  | "save"
  | "recover"
  | "continue"
  | "note"
  | "replies"
  | "qr";

/** What the page adds to the screen, of things that a match does not know. */
export interface Additions {
  readonly Tips: FunctionComponent<ScreenProps & { you: Seat }>;
  /** The answers to an invitation besides joining, if it is the reader who was invited. */
  readonly Declining: FunctionComponent<ScreenProps>;
}

/** The reader's side of the screen: what they have in hand or open, and what they can do. */
export interface Controls {
  readonly history: History;
  readonly selection: Selection;
  /** The opponent has left, and the reader's premove was dropped for that. */
  readonly hasLostPremove: boolean;
  readonly conversation: Conversation;
  readonly commands: Commands;
  readonly isRoomy: boolean;
  readonly isTurnedRound: Signal<boolean>;
  readonly dialog: Signal<DialogName | null>;
  readonly tab: Signal<Tab>;
  /** The scratch board is shown in place of the game. */
  readonly isTrying: boolean;
  readonly catchUp: string;
  /** The kind of action that has waited a while to be sent. */
  readonly overdue: ReturnType<typeof useOverdue>;
  setTrying(isTrying: boolean): void;
  /** Does nothing if the command does not apply. */
  invoke(name: CommandName): void;
  flip(): void;
  /** Leaves any dialog or scratch board for it. */
  openChat(): void;
  closeChat(): void;
  /** Does nothing but against the computer. */
  askForHint(): void;
}

export interface ScreenProps {
  readonly model: MatchModel;
  readonly controls: Controls;
}

export interface DialogProps extends ScreenProps {
  onClose(): void;
}

export const hasDrawer = ({ match }: MatchModel, { isRoomy }: Controls): boolean =>
  isRoomy && match.seats[1] !== null;

export const isChatOpen = (model: MatchModel, controls: Controls): boolean =>
  !controls.isTrying &&
  (controls.isRoomy
    ? hasDrawer(model, controls) && mayChat(model) && controls.tab.value === "chat"
    : controls.dialog.value === "chat");

export function useControls(gameView: GameView, model: MatchModel): Controls {
  const history = useHistory(gameView, model);
  const { route } = useLocation();
  const commands = commandsOf(model, () => route(exitOf(model)));
  const isRoomy = useIsRoomy();
  const isTurnedRound = remembered<boolean>(`flipped.${model.match.id}`, false);
  const dialog = useSignal<DialogName | null>(null);
  const tab = useSignal<Tab>("moves");
  const conversation = useConversation(model);
  const selection = useSelection(model, history.isLive && !model.isUnplayable);
  // It outlasts a reload, but not the round, nor leaving the match.
  const trying = jsonSlot<number>("sessionStorage", `trying.${model.match.id}`);
  const triedRound = useSignal(trying.read());
  useEffect(() => () => void trying.write(null), []);

  function setTrying(isTrying: boolean) {
    triedRound.value = isTrying ? model.match.round : null;
    trying.write(triedRound.value);
    dialog.value = null;
  }

  return {
    isTrying: triedRound.value === model.match.round && isUnhurried(model),
    catchUp: useCatchUp(model),
    overdue: useOverdue(model),
    history,
    selection,
    hasLostPremove: usePremove(model, selection),
    conversation,
    commands,
    isRoomy,
    isTurnedRound,
    dialog,
    tab,

    invoke(name) {
      const command = commands[name];
      dialog.value = command?.question ?? null;
      if (!command?.question) command?.run();
    },

    setTrying,

    flip() {
      isTurnedRound.value = !isTurnedRound.value;
    },

    openChat() {
      setTrying(false);
      if (isRoomy) tab.value = "chat";
      else dialog.value = "chat";
      conversation.openings.value++;
    },

    closeChat() {
      tab.value = "moves";
      dialog.value = null;
    },

    askForHint() {
      history.returnToPlay();
      if (model.policy.allowsHints) void model.session.computer?.askForHint();
    },
  };
}

/** Which seat is at the bottom of the screen, and whether the board is turned to match. */
export function orientationOf(model: MatchModel, { history, isTurnedRound }: Controls) {
  const { game, round } = history;
  // With no one side the reader's, the board keeps still as the players change sides.
  const neutral = game.facesPlayer ? round.firstSeat : Seat.Host;
  const own = model.match.you ?? (isInvitee(model) ? Seat.Guest : neutral);
  const near = isTurnedRound.value ? other(own) : own;
  const isFlipped = game.facesPlayer
    ? sideOfSeat(round, near) === Side.Second
    : isTurnedRound.value;
  return { near, isFlipped };
}

/** What outlives the chat's being opened and closed. */
interface Conversation {
  /** How often the reader has asked for it, each time to be given its field. */
  readonly openings: Signal<number>;
  /** The `at` of the last message that the reader has had in view. */
  readonly readUpTo: Signal<number>;
  readonly unread: readonly ChatMessage[];
}

function useConversation({ match: { id, you, chat } }: MatchModel): Conversation {
  const readUpTo = readUpToIn(id);
  // Whatever the reader has answered they have read, even in another browser.
  const unanswered = chat.slice(chat.findLastIndex(({ seat }) => seat === you) + 1);
  const unread = you === null ? [] : unanswered.filter(({ at }) => at > readUpTo.value);
  return { openings: useSignal(0), readUpTo, unread };
}
