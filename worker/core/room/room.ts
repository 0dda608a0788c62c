import type { DailyCount } from "../daily-limit";
import type { GameId } from "../games/registry";
import type { Options } from "../games/rules";
import type { Language } from "../language";
import type { ClockSetting, MemberId, Outcome, Score } from "../match/match";
import type { RoomMatch } from "../match/venue";
import type { BySeat } from "../sides";

export interface Member {
  readonly id: MemberId;
  /** NO_ONE once they are erased or merged. */
  readonly player: string;
  readonly name: string;
  /** When they last joined. */
  readonly since: number;
  /** One who has gone is kept: for their results if they return, or so that they cannot. */
  readonly gone?: "left" | "removed";
  /** They proved to be this other member. */
  readonly mergedInto?: MemberId;
}

/** Rounds of one game between two members. */
export interface PairScore {
  readonly game: GameId;
  readonly members: BySeat<MemberId>;
  readonly score: Score;
}

export interface Terms {
  readonly game: GameId;
  readonly options: Options;
  readonly clock: ClockSetting | null;
}

/** The reason in the outcome of a pairing that was won because the other player withdrew. */
export const FORFEIT = "forfeit";

export interface Pairing {
  /** Its match's. */
  readonly id: string;
  /** No one plays twice in one round of the schedule. They count from 1. */
  readonly round: number;
  /** The first moves first. */
  readonly members: BySeat<MemberId>;
  readonly outcome: Outcome | null;
  /** It counts for no one, since one of the two withdrew before playing half of their games. */
  readonly annulled?: true;
}

export interface Tournament extends Terms {
  readonly entrants: readonly MemberId[];
  /** In the order of their rounds. */
  readonly pairings: readonly Pairing[];
  /** Entrants who went with games left. They stay withdrawn even if they return to the room. */
  readonly withdrawn?: readonly MemberId[];
  readonly ref?: string;
  readonly startedAt: number;
  /** When the owner ended it early. */
  readonly endedAt: number | null;
}

/** The last report that a match has been counted by. */
export interface Filed {
  readonly revision: number;
  readonly match: RoomMatch;
}

/** Plain data, stored as it is: any change but a new optional field needs a new storage format. */
export interface Room {
  readonly id: string;
  readonly title: string;
  readonly owner: MemberId;
  /** The oldest first. */
  readonly members: readonly Member[];
  /** How many members it has ever had. */
  readonly memberCount: number;
  readonly isLocked: boolean;
  /** It answers no one, and is erased once its members' objects know. */
  readonly isDeleted: boolean;
  /** Those that are on show. The rest are archived. */
  readonly filed: readonly Filed[];
  /** Of all its matches, archived or not. */
  readonly scores: readonly PairScore[];
  readonly tournament: Tournament | null;
  /** The matches that its tournaments have made lately. */
  readonly pairedToday?: DailyCount;
  /** Rises whenever there is something to tell a player's object. */
  readonly revision: number;
  /** The players whose objects have yet to hear of a change. */
  readonly untold: readonly string[];
  /** Ids of matches that have yet to hear that they are called off. */
  readonly toCallOff: readonly string[];
  /** Its maker's, for the preview of its link. */
  readonly language?: Language;
  readonly createdAt: number;
  /** When a member last changed it. */
  readonly changedAt: number;
}

/** Something that happened. */
export type RoomEvent =
  | { readonly type: "members-changed" | "locked" | "deleted" | "errands-done" }
  | { readonly type: "tournament-started" | "tournament-ended" | "result-changed" }
  /** A passing change is not worth a row: another report is sure to follow. */
  | { readonly type: "match-changed"; readonly match: RoomMatch; readonly isPassing: boolean }
  | { readonly type: "archived"; readonly filed: Filed };

/** The next room, and what happened, in order. With no events, it is the same room. */
export interface RoomChange {
  readonly room: Room;
  readonly events: readonly RoomEvent[];
}

export const change = (room: Room, ...events: RoomEvent[]): RoomChange => ({ room, events });

export const presentIn = ({ members }: Pick<Room, "members">): Member[] =>
  members.filter(({ gone }) => !gone);

/** Whoever an id now stands for, unless they have been forgotten. */
export function memberFor(room: Pick<Room, "members">, id: MemberId | null): Member | undefined {
  const member = room.members.find((each) => each.id === id);
  return member?.mergedInto ? memberFor(room, member.mergedInto) : member;
}

export function isPresent(room: Pick<Room, "members">, id: MemberId): boolean {
  const member = memberFor(room, id);
  return member !== undefined && !member.gone;
}

const CLAIMS = [undefined, "removed", "left"];

/** Of several players in one browser: one who is present, or else one who was removed, and the first of equals. */
export function memberAmong({ members }: Room, players: readonly string[]): Member | undefined {
  return players
    .flatMap((player) => members.filter((member) => member.player === player))
    .sort((a, b) => CLAIMS.indexOf(a.gone) - CLAIMS.indexOf(b.gone))[0];
}

export function presentAmong(room: Room, players: readonly string[]): Member | undefined {
  const member = memberAmong(room, players);
  return member?.gone ? undefined : member;
}
