import type { ReadonlySignal } from "@preact/signals";
import { type ChatMessage, withMessage } from "#core/match/chat";
import type { Action, Moved, Presence, RoundView, View } from "#core/protocol";
import type { Seat } from "#core/sides";
import type { Level } from "../engine/levels";
import type { Answer, ErrorCode } from "./api";

/** A view less its position, which a `moved` message outdates. The table follows the moves. */
export interface Snapshot extends Omit<View, "position"> {
  /** When `clock` was true, by `performance.now()`: the device's date may be wrong. */
  readonly clockReadAt: number;
  /** Another match, to which the opponent has just invited the reader. */
  readonly invitedTo?: string;
}

/** `refused`: the server answers, but only to say that it cannot serve the match. */
export type Connection = "connecting" | "live" | "offline" | "refused" | "replaced" | "missing";

/** With no move while the computer is still thinking. */
export interface Hint {
  readonly move: string | null;
}

/** What a player can ask of the computer as their opponent. */
export interface Computer {
  readonly level: Level;
  /** For the present turn. */
  readonly hint: ReadonlySignal<Hint | null>;
  askForHint(): Promise<void>;
  setLevel(level: Level): void;
}

/** Where a match lives: on the server, or on this device. */
export interface Session {
  /** `shared`: both players are at this screen. Only online does an offer need consent. */
  readonly kind: "online" | "shared" | "computer";
  readonly computer?: Computer;
  readonly snapshot: ReadonlySignal<Snapshot | null>;
  readonly connection: ReadonlySignal<Connection>;
  /** Why the latest action came to nothing. */
  readonly error: ReadonlySignal<ErrorCode | null>;
  /** Actions that are not yet confirmed, oldest first. */
  readonly unsent: ReadonlySignal<readonly Action[]>;
  /** Starts, or starts afresh, to follow the match. */
  open(): void;
  close(): void;
  /** Resolves to whether it was done. Online, only the reader's own seat can act. */
  act(seat: Seat, action: Action): Promise<boolean>;
  round(number: number): Promise<Answer<RoundView>>;
}

export const snapshotOf = (view: View): Snapshot => ({ ...view, clockReadAt: performance.now() });

/** What a seat's clock shows at this moment, in a match that has one. */
export function timeLeft({ clock, clockReadAt }: Snapshot, seat: Seat): number | undefined {
  if (!clock) return undefined;
  const used = clock.running === seat ? performance.now() - clockReadAt : 0;
  return Math.max(Math.round(clock.remainingMs[seat] - used), 0);
}

// What each of the server's short messages does to a snapshot.

export function withMove(snapshot: Snapshot, { move, turn, clock, offer }: Moved): Snapshot {
  return {
    ...snapshot,
    turn,
    moves: [...snapshot.moves, move],
    toMove: snapshot.toMove === 0 ? 1 : 0,
    guestMoves: snapshot.guestMoves + (snapshot.toMove === 1 ? 1 : 0),
    offer: offer ?? null,
    clock: clock ?? null,
    clockReadAt: performance.now(),
    stalled: false,
  };
}

export function withPresence(snapshot: Snapshot, { online, watching }: Presence): Snapshot {
  const [host, guest] = snapshot.seats;
  return {
    ...snapshot,
    seats: [{ ...host, online: online[0] }, guest && { ...guest, online: online[1] }],
    watching,
  };
}

export const withChatLine = (snapshot: Snapshot, line: ChatMessage): Snapshot => ({
  ...snapshot,
  chat: withMessage(snapshot.chat, line),
});
