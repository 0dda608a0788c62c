// What a player who is not looking should be told.

import type { Seat } from "../sides";
import type { Change } from "./change";
import { DAY_MS, deadlineOf, pausedUntil } from "./clock";
import { type Match, seatToMove } from "./match";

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
  return events.reduce((notice: Notice | null, { type, by, isPlanned }) => {
    if ((by === seat && !isPlanned) || !match.seats[1]) return null;
    switch (type) {
      case "joined":
      case "ended":
        return { kind: type, at };
      case "moved":
      case "rewound":
      case "rematched":
        return seatToMove(match.round) === seat ? { kind: "turn", at } : null;
      case "offered":
        return { kind: "offer", at: notice?.kind === "offer" ? notice.at : at };
      case "declined":
      case "withdrawn":
        return notice?.kind === "offer"
          ? { kind: "offer", at: notice.at, isWithdrawn: true }
          : notice;
      default:
        return notice;
    }
  }, standing);
}

const LAST_CALL_MS = 60 * 60_000;

/**
 * With days for each move: when a quarter of the time is left, or a day if that is less; and again
 * an hour before the end, unless the seat to move has looked since the first.
 */
export function reminderTimesOf(match: Match, lookedAt = 0): number[] {
  const setting = match.clock?.setting;
  if (!setting || !("days" in setting)) return [];
  const first = deadlineOf(match, Math.min(setting.days / 4, 1) * DAY_MS);
  const last = deadlineOf(match, LAST_CALL_MS);
  if (first === null || last === null) return [];
  return lookedAt > first ? [first] : [first, last];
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
