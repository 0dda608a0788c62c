import { type Seat, seatWithSide, sideOfSeat } from "../match/match";
import type { RoundView, View } from "../protocol";
import type { GameRecord } from "./record";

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
