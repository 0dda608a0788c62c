import type { Listing } from "../protocol";
import { other } from "../sides";
import { deadlineOf, LAG_MS } from "./clock";
import { inviteeOf, type Match, seatOf, seatToMove } from "./match";
import { roundViewOf } from "./view";

/** The match as one player's list shows it, or null if it has no place there. */
export function listingOf(match: Match, player: string): Listing | null {
  const { round, seats, offer, continuedAs } = match;
  const isInvited = inviteeOf(match)?.player === player;
  const you = seatOf(match, player) ?? (isInvited ? 1 : null);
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
