import type { Presence, View } from "../protocol";
import { type Match, type Seat, seatToMove, sideOfSeat } from "./match";

/** What one reader may know of a match. Players' ids stay out of it. */
export function viewOf(match: Match, you: Seat | null, online: Presence): View {
  const { round } = match;
  const [host, guest] = match.seats;
  return {
    id: match.id,
    game: match.game,
    options: match.options,
    you,
    seats: [
      { name: host.name, online: online[0] },
      guest && { name: guest.name, online: online[1] },
    ],
    marks: [sideOfSeat(round.firstSeat, 0), sideOfSeat(round.firstSeat, 1)],
    round: round.number,
    firstSeat: round.firstSeat,
    turn: match.turn,
    start: round.start,
    moves: round.moves,
    position: round.state.position,
    toMove: seatToMove(round),
    outcome: round.outcome,
    score: match.score,
    offer: null,
    clock: null,
    chat: [],
  };
}
