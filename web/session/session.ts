import type { ReadonlySignal } from "@preact/signals";
import type { Waiting } from "#core/match/listing";
import type { Policy } from "#core/match/policy";
import type { EventSummary, TabView } from "#core/match/protocol";
import type { Action } from "#core/match/requests";
import type { RoundView } from "#core/match/view";
import type { Seat } from "#core/sides";
import { jsonSlot, remembered } from "../browser/storage";
import type { Level } from "../engine/levels";
import type { ErrorCode } from "../ui/error-message";
import type { Answer } from "./api";

/** The match as this tab last knew it. */
export interface Snapshot extends TabView {
  /** When `clock` was true, by `performance.now()`: the device's date may be wrong. */
  readonly clockReadAt: number;
  /** Another match, to which the opponent has just invited the reader. */
  readonly invitedTo?: string;
}

/** `polling`: only plain requests get through. `refused`: the server says that it cannot serve the match. */
export type Connection =
  "connecting" | "live" | "polling" | "offline" | "refused" | "replaced" | "missing";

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
  readonly policy: Policy;
  readonly computer?: Computer;
  readonly snapshot: ReadonlySignal<Snapshot | null>;
  /** What the latest update told of. */
  readonly events: ReadonlySignal<readonly EventSummary[]>;
  readonly connection: ReadonlySignal<Connection>;
  /** Why the latest action came to nothing. */
  readonly error: ReadonlySignal<ErrorCode | null>;
  /** Actions that are not yet confirmed, oldest first. */
  readonly unsent: ReadonlySignal<readonly Action[]>;
  /** What else awaits the reader, as the server said after this match last changed. */
  readonly waiting?: ReadonlySignal<Waiting | null>;
  /** Starts, or starts afresh, to follow the match. */
  open(): void;
  close(): void;
  /** Resolves to whether it was done. Online, only the reader's own seat can act. */
  act(seat: Seat, action: Action): Promise<boolean>;
  round(number: number): Promise<Answer<RoundView>>;
  /** For an online match: blocks or unblocks the other player. */
  setBlocked?(blocked: boolean): Promise<void>;
  /** For a match on this device, once it has become that online one. */
  handOver?(onlineId: string): void;
}

/** The `at` of the last line of a match's chat that this browser has shown. */
export const readUpToIn = (matchId: string) => remembered<number>(`read.${matchId}`, 0);

/** The room whose page this tab last showed. A visitor there is not given its id by its matches. */
export const lastRoom = jsonSlot<{ id: string; matches: string[] }>("sessionStorage", "lastRoom");

export const snapshotOf = (view: TabView, clockReadAt = performance.now()): Snapshot => ({
  ...view,
  clockReadAt,
});

/** What a seat's clock shows at this moment, in a match that has one. */
export function timeLeft({ clock, clockReadAt }: Snapshot, seat: Seat): number | undefined {
  if (!clock) return undefined;
  const used = clock.running === seat ? performance.now() - clockReadAt : 0;
  return Math.max(Math.round(clock.remainingMs[seat] - used), 0);
}

/** What a plain request says of a socket that did not get through. */
export function connectionAfter(answer: Answer<unknown>): Connection {
  if (answer.ok) return "polling";
  if (answer.error === "network") return "offline";
  return answer.error === "not-found" ? "missing" : "refused";
}
