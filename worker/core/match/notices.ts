// What a player who is not looking should be told.

import type { Seat } from "../sides";
import { DAY_MS, deadlineOf } from "./clock";
import { type Match, seatToMove } from "./match";

export interface Notice {
  readonly kind: "turn" | "joined" | "offer" | "ended" | "reminder" | "invited";
  /** When it became true. With its kind, that tells one notice from another. */
  readonly at: number;
}

export interface Change {
  readonly before: Match;
  readonly after: Match;
  /** Null if time alone made the change. */
  readonly actor: Seat | null;
  readonly now: number;
}

/** A seat's notice after a change: a new one, the `standing` one if it still holds, or none. */
export function noticeAfter(change: Change, seat: Seat, standing: Notice | null): Notice | null {
  const { before, after, actor, now } = change;
  if (seat === actor || !after.seats[1]) return null;
  const hasTurned = after.turn !== before.turn;
  if (!before.seats[1]) return seat === 0 ? { kind: "joined", at: now } : null;
  if (hasTurned && after.round.outcome) return { kind: "ended", at: now };
  if (hasTurned) return seatToMove(after.round) === seat ? { kind: "turn", at: now } : null;
  if (after.offer && !before.offer) return { kind: "offer", at: now };
  return standing?.kind === "offer" && !after.offer ? null : standing;
}

/** With days for each move: when a quarter of the time is left, or a day if that is less. */
export function reminderTimeOf(match: Match): number | null {
  const deadline = deadlineOf(match);
  const setting = match.clock?.setting;
  if (deadline === null || !setting || !("days" in setting)) return null;
  return deadline - Math.min(setting.days / 4, 1) * DAY_MS;
}

/** The latest of a seat's stored notice and a reminder that has come due. */
export function noticeAt(match: Match, seat: Seat, stored: Notice | null, now: number) {
  const at = seatToMove(match.round) === seat ? reminderTimeOf(match) : null;
  const isDue = at !== null && at <= now && at > (stored?.at ?? 0);
  return isDue ? ({ kind: "reminder", at } satisfies Notice) : stored;
}
