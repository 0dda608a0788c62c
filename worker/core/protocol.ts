// What crosses the wire. It holds only types, so valibot stays out of the browser's bundle.

import type { GameId } from "./games/registry";
import type { Options } from "./games/rules";
import type { Language } from "./language";
import type { ChatMessage } from "./match/chat";
import type { ClockSetting, Offer, Outcome, Score } from "./match/match";
import type { Refusal } from "./refusal";
import type { Action } from "./requests";
import type { BySeat, Mark, Seat } from "./sides";

export type { Action, ContinuationRequest, CreateBody, Look } from "./requests";

export type ActionOf<Type extends Action["type"]> = Extract<Action, { type: Type }>;
/** Every action but chat, which is no part of the match itself. */
export type MatchAction = Exclude<Action, { type: "chat" }>;

export interface RoundView {
  readonly start: string | null;
  readonly moves: readonly string[];
  readonly firstSeat: Seat;
  readonly marks: BySeat<Mark>;
  readonly outcome: Outcome | null;
  /** When a rematch began it. A round without this dates from the match's `createdAt`. */
  readonly beganAt?: number;
}

export interface View extends RoundView {
  readonly id: string;
  readonly game: GameId;
  readonly options: Options;
  readonly you: Seat | null;
  readonly seats: readonly [SeatView, SeatView | null];
  /** The name of a friend who has been asked to take the free seat. */
  readonly invited: string | null;
  readonly watching: number;
  readonly round: number;
  readonly turn: number;
  readonly floor: number;
  readonly position: string;
  readonly toMove: Seat | null;
  readonly score: Score;
  readonly offer: Offer | null;
  readonly clock: ClockView | null;
  readonly guestMoves: number;
  readonly stalled: boolean;
  readonly continuedAs: string | null;
  readonly language?: Language;
  readonly createdAt: number;
  readonly chat: readonly ChatMessage[];
}

export interface SeatView {
  readonly name: string;
  readonly online: boolean;
}

export type ClockView = ClockSetting & {
  readonly remainingMs: BySeat<number>;
  readonly running: Seat | null;
};

export interface Presence {
  readonly online: BySeat<boolean>;
  readonly watching: number;
}

export interface Moved {
  readonly type: "moved";
  readonly move: string;
  readonly turn: number;
  readonly clock?: ClockView;
  readonly offer?: Offer;
}

export type ServerMessage =
  | { readonly type: "view"; readonly view: View }
  | Moved
  | ({ readonly type: "chat" } & ChatMessage)
  | ({ readonly type: "presence" } & Presence)
  | { readonly type: "invitation"; readonly id: string }
  | { readonly type: "ack"; readonly ref: string }
  | { readonly type: "error"; readonly error: Refusal; readonly ref?: string };

type InView =
  | "id"
  | "game"
  | "options"
  | "round"
  | "turn"
  | "firstSeat"
  | "marks"
  | "position"
  | "toMove"
  | "outcome"
  | "score"
  | "offer"
  | "continuedAs";

/** A match in one player's list. */
export interface Listing extends Pick<View, InView> {
  /** Their seat, or the one that they are invited to. */
  readonly you: Seat;
  /** A name, or null while there is no one. */
  readonly opponent: string | null;
  readonly joined: boolean;
  readonly yourTurn: boolean;
  /** When the running clock reaches zero. */
  readonly deadline: number | null;
  readonly changedAt: number;
}

export interface ListedMatch extends Listing {
  readonly remainingMs: number | null;
  readonly hidden: boolean;
}

/** Already in words, so that an old service worker can show any kind. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

// What the two ends of a socket agree on besides its messages.
export const PING = "ping";
export const PONG = "pong";

/** The close code for a seat's oldest socket, when a newer one takes its place. */
export const CLOSED_FOR_NEWER = 4000;
