// What a player who is not looking should be told.

import type { Seat } from "../sides";
import type { Change } from "./change";
import { clockBreaksOf, DAY_MS, deadlineOf, pausedUntil } from "./clock";
import { isLiveClock, type Match, seatToMove } from "./match";

export interface Notice {
  readonly kind: "turn" | "joined" | "offer" | "ended" | "reminder" | "invited" | "paired";
  /** When it became true. With its kind, that tells one notice from another. */
  readonly at: number;
  /** An offer that has gone. It is kept so that the next is the same notice, and no news. */
  readonly isWithdrawn?: boolean;
}

/** Already in words, so that an old service worker can show any kind. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  /** The id of the player whom it is for, and how many matches await them. */
  readonly player?: string;
  readonly badge?: number;
}

/** A seat's notice after a change: a new one, the `standing` one if it still holds, or none. */
export function noticeAfter(
  { match, events }: Change,
  seat: Seat,
  standing: Notice | null,
  at: number,
): Notice | null {
  const isToMove = seatToMove(match.round) === seat;
  return events.reduce((notice: Notice | null, { type, by, isPlanned }) => {
    if ((by === seat && !isPlanned) || !match.seats[1]) return null;
    switch (type) {
      case "joined":
      case "ended":
        return { kind: type, at };
      case "moved":
      case "rewound":
      case "reopened":
      case "rematched":
        if (isToMove) return { kind: "turn", at };
        // A draw offer outlives this seat's own conditional reply, and still awaits them.
        return match.offer && notice?.kind === "offer" ? notice : null;
      case "outage":
        return isToMove && !isLiveClock(match.clock?.setting) ? { kind: "reminder", at } : notice;
      case "offered":
        return { kind: "offer", at: notice?.kind === "offer" ? notice.at : at };
      case "declined":
      case "withdrawn":
        return notice?.kind === "offer"
          ? { kind: "offer", at: notice.at, isWithdrawn: true }
          : notice;
      case "erased":
        // Nothing that an erased player did earlier is pushed after they have gone.
        return notice === standing ? null : notice;
      default:
        return notice;
    }
  }, standing);
}

const LAST_CALL_MS = 60 * 60_000;

/** With days for each move: when a quarter of the time is left, or a day if that is less. */
export function firstReminderOf(match: Match): number | null {
  const setting = match.clock?.setting;
  if (!setting || !("days" in setting)) return null;
  return deadlineOf(match, Math.min(setting.days / 4, 1) * DAY_MS);
}

/**
 * In order: the first reminder; another an hour before the end, unless the seat to move has looked
 * since the first; and one whenever an absence ends and their clock runs again.
 */
export function reminderTimesOf(match: Match, lookedAt = 0): number[] {
  const [first, last] = [firstReminderOf(match), deadlineOf(match, LAST_CALL_MS)];
  if (first === null || last === null) return [];
  const returns = clockBreaksOf(match)
    .map(({ until }) => until)
    .filter((until) => until > match.changedAt);
  return [first, ...(lookedAt > first ? [] : [last]), ...returns].sort((a, b) => a - b);
}

/** The latest of a seat's stored notice and a reminder that has come due. */
export function noticeAt(
  match: Match,
  seat: Seat,
  stored: Notice | null,
  now: number,
  lookedAt?: number,
) {
  const isCounting = seatToMove(match.round) === seat && pausedUntil(match, now) === null;
  const at = isCounting
    ? reminderTimesOf(match, lookedAt).findLast((time) => time <= now)
    : undefined;
  if (at !== undefined && at > (stored?.at ?? 0)) return { kind: "reminder", at } satisfies Notice;
  return stored?.isWithdrawn ? null : stored;
}
