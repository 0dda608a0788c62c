import { other, Seat } from "../sides";
import { deadlineOf, LAG_MS } from "./clock";
import { inviteeOf, type Match, seatOf, seatToMove } from "./match";
import { roundViewOf, type View } from "./view";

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

export const isWaiting = ({ yourTurn, hidden }: ListedMatch): boolean => yourTurn && !hidden;

/** What a match tells a player's own object of itself. */
export interface Report {
  readonly revision: number;
  readonly listing: Listing;
  /** Both players are at the board, so it sends no more reports, and must be asked. */
  readonly isLive: boolean;
}

/** The match has no place in that list, as of this revision. */
export interface Removal {
  readonly revision: number;
  readonly listing: null;
}

/** The match as one player's list shows it, or null if it has no place there. */
export function listingOf(match: Match, player: string): Listing | null {
  const { round, seats, offer, continuedAs } = match;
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
    you,
    opponent: (seats[other(you)] ?? inviteeOf(match))?.name ?? null,
    joined: seats[1] !== null,
    yourTurn: isAwaited && !continuedAs,
    round: round.number,
    turn: match.turn,
    firstSeat: round.firstSeat,
    marks: roundViewOf(round).marks,
    position: round.state.position,
    toMove,
    outcome: round.outcome,
    score: match.score,
    offer,
    deadline: deadline && deadline - LAG_MS,
    continuedAs,
    changedAt: match.changedAt,
  };
}
