// What readers may know of a match. Players' ids stay out of it.

import type { GameRecord } from "../games/record";
import type { ClockView, Presence, RoundView, View } from "../protocol";
import { other, type Seat, seatWithSide, sideOfSeat } from "../sides";
import type { ChatMessage } from "./chat";
import { remainingAt } from "./clock";
import { inviteeOf, type Match, type Round, seatToMove } from "./match";
import { isStalled } from "./time";

export interface Reader {
  readonly you: Seat | null;
  readonly chat: readonly ChatMessage[];
}

export function viewOf(match: Match, reader: Reader, presence: Presence, now: number): View {
  const { round } = match;
  const [host, guest] = match.seats;
  return {
    id: match.id,
    game: match.game,
    options: match.options,
    you: reader.you,
    seats: [
      { name: host.name, online: presence.online[0] },
      guest && { name: guest.name, online: presence.online[1] },
    ],
    invited: inviteeOf(match)?.name ?? null,
    watching: presence.watching,
    round: round.number,
    turn: match.turn,
    ...roundViewOf(round),
    floor: round.floor,
    position: round.state.position,
    toMove: seatToMove(round),
    score: match.score,
    offer: match.offer,
    clock: clockViewOf(match, now),
    guestMoves: match.guestMoves,
    stalled: isStalled(match, now),
    continuedAs: match.continuedAs,
    language: match.language,
    createdAt: match.createdAt,
    chat: reader.chat,
  };
}

export function roundViewOf(round: Round): RoundView {
  const { start, moves, firstSeat, firstMark, outcome, beganAt } = round;
  const hostMark = firstSeat === 0 ? firstMark : other(firstMark);
  return { start, moves, firstSeat, marks: [hostMark, other(hostMark)], outcome, beganAt };
}

export function clockViewOf({ clock, round }: Match, now: number): ClockView | null {
  if (!clock) return null;
  const toMove = seatToMove(round);
  const [host, guest] = remainingAt(clock, toMove, now);
  return {
    ...clock.setting,
    remainingMs: [Math.max(host, 0), Math.max(guest, 0)],
    running: clock.runningSince === null ? null : toMove,
  };
}

/** A round as a file keeps it: by side, where a match goes by seat. */
export function recordOf(
  view: Pick<View, "game" | "options" | "seats" | "createdAt">,
  number: number,
  { start, moves, firstSeat, outcome, beganAt }: RoundView,
): GameRecord {
  const nameIn = (seat: Seat) => view.seats[seat]?.name ?? "";
  return {
    game: view.game,
    options: view.options,
    start,
    moves,
    names: [nameIn(firstSeat), nameIn(seatWithSide(firstSeat, 1))],
    date: dayOf(beganAt ?? view.createdAt),
    round: number,
    result: outcome && {
      winner: outcome.winner === null ? null : sideOfSeat(firstSeat, outcome.winner),
      reason: outcome.reason,
    },
  };
}

/** Made on first use, since that is slow, and then kept for the other rounds of a series. */
let calendar: Intl.DateTimeFormat | undefined;

function dayOf(time: number): string {
  calendar ??= new Intl.DateTimeFormat("en-US", {
    timeZone: "UTC",
    year: "numeric",
    month: "2-digit",
    day: "2-digit",
  });
  const parts = new Map(calendar.formatToParts(time).map(({ type, value }) => [type, value]));
  return `${parts.get("year")}-${parts.get("month")}-${parts.get("day")}`;
}
