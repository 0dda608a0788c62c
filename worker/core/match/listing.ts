import { type BySeat, other, Seat } from "../sides";
import type { Away } from "./absence";
import { clockBreaksOf, deadlineOf, LAG_MS } from "./clock";
import { ownScoreOf } from "./continuation";
import {
  type ClockSetting,
  inviteeOf,
  type Match,
  NO_ONE,
  refuserOf,
  type Score,
  seatOf,
  seatToMove,
  type Tenure,
  tenureOf,
} from "./match";
import { roundViewOf, type View } from "./view";

type InView =
  | "id"
  | "game"
  | "options"
  | "room"
  | "round"
  | "turn"
  | "firstSeat"
  | "isSwapped"
  | "marks"
  | "position"
  | "toMove"
  | "outcome"
  | "score"
  | "offer"
  | "refusedBy"
  | "continuedAs";

/** A match in one player's list. */
export interface Listing extends Pick<View, InView> {
  /** Their seat, or the one that they are invited to. */
  readonly you: Seat;
  /** A name, or null while there is no one. */
  readonly opponent: string | null;
  readonly opponentErased: boolean;
  readonly joined: boolean;
  /** When they took the seat, or were invited to it. */
  readonly since: number;
  readonly clock: ClockSetting | null;
  readonly yourTurn: boolean;
  /** When the running clock reaches zero. */
  readonly deadline: number | null;
  /** The end of the latest absence that has put that off. */
  readonly pausedUntil: number | null;
  /** Lines of chat. */
  readonly unread: number;
  readonly changedAt: number;
}

export interface ListedMatch extends Listing {
  readonly remainingMs: number | null;
  readonly hidden: boolean;
}

/** Someone is waiting for the player, as no one is in an invitation of their own. */
export const isWaiting = (match: Listing & Pick<ListedMatch, "hidden">): boolean =>
  match.yourTurn && !match.hidden && (match.joined || isInvitation(match));

/** What awaits a player: how many matches, and the most urgent besides the one that they are at. */
export interface Waiting {
  readonly count: number;
  readonly next: string | null;
}

/** One that the player has yet to accept. */
export const isInvitation = ({ joined, you }: Listing): boolean => !joined && you === Seat.Guest;

/** What a match tells a player's own object of itself. */
export interface Report {
  readonly revision: number;
  readonly listing: Listing;
  /** Both players are at the board, so it sends no more reports, and must be asked. */
  readonly isLive: boolean;
  /** Whoever has the other seat, or has sent the invitation. It never leaves the server. */
  readonly opponent: Tenure | null;
  readonly ownScore: Score;
}

/** What a match learns by reporting. */
export interface Reply {
  readonly away: Away;
  readonly waiting: Waiting;
}

/** The match has no place in that list, as of this revision. */
export interface Removal {
  readonly revision: number;
  readonly listing: null;
  /** It is an invitation that its friend has declined. */
  readonly isRefused?: boolean;
}

/** Null if the match has no place in that player's list. */
export function reportOf(
  match: Match,
  player: string,
  { revision, isLive, unread }: Pick<Report, "revision" | "isLive"> & { unread?: BySeat<number> },
): Report | null {
  const listing = listingOf(match, player, unread);
  if (!listing) return null;
  const facing = (isInvitation(listing) && match.invitedBy) || match.seats[other(listing.you)];
  const opponent = facing && facing.player !== NO_ONE ? tenureOf(facing) : null;
  return { revision, isLive, listing, opponent, ownScore: ownScoreOf(match) };
}

function listingOf(match: Match, player: string, unread?: BySeat<number>): Listing | null {
  const { round, seats, offer, continuedAs, room } = match;
  const isInvited = inviteeOf(match)?.player === player;
  const you = seatOf(match, player) ?? (isInvited ? Seat.Guest : null);
  if (you === null) return null;

  const toMove = seatToMove(round);
  const deadline = deadlineOf(match);
  const isAwaited = toMove === you || offer?.by === other(you) || isInvited;
  return {
    id: match.id,
    game: match.game,
    options: match.options,
    room: room && { id: room.id, title: room.title },
    you,
    opponent: (seats[other(you)] ?? inviteeOf(match))?.name ?? null,
    opponentErased: seats[other(you)]?.player === NO_ONE,
    refusedBy: refuserOf(match)?.name ?? null,
    joined: seats[1] !== null,
    since: (seats[you] ?? match.invited)?.since ?? match.createdAt,
    clock: match.clock?.setting ?? null,
    yourTurn: isAwaited && !continuedAs,
    round: round.number,
    turn: match.turn,
    firstSeat: round.firstSeat,
    isSwapped: round.state.isSwapped,
    marks: roundViewOf(round).marks,
    position: round.state.position,
    toMove,
    outcome: round.outcome,
    score: match.score,
    offer,
    deadline: deadline && deadline - LAG_MS,
    pausedUntil: (deadline && clockBreaksOf(match).at(-1)?.until) ?? null,
    unread: unread?.[you] ?? 0,
    continuedAs,
    changedAt: match.changedAt,
  };
}
