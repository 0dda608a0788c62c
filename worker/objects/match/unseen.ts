// What each seat has yet to be shown: lines of chat, and the round's ending. A player's list keeps a
// match among the open ones for as long as it has either.

import { LIMITS } from "#core/limits";
import type { Change, MatchEvent } from "#core/match/change";
import type { ChatMessage } from "#core/match/chat";
import type { Unseen } from "#core/match/listing";
import { type BySeat, Seat, withSeat } from "#core/sides";
import type { MatchSockets } from "./sockets";

/** What a player has said that they have been shown. */
export interface Shown {
  /** Whether that includes the latest position and its outcome. */
  readonly hasSeenBoard: boolean;
  /** The `at` of the last line of chat. Without it, they have been shown all. */
  readonly readUpTo?: number;
}

/** Undefined if neither seat has anything, as after nearly every move. */
function bySeat<Value>(valueFor: (seat: Seat) => Value): BySeat<Value> | undefined {
  const both = [valueFor(Seat.Host), valueFor(Seat.Guest)] as const;
  return both.some(Boolean) ? both : undefined;
}

export function unseenAfter(
  { match, events }: Change,
  before: Unseen,
  sockets: MatchSockets,
  now: number,
): Unseen {
  const isOwn = ({ by, isPlanned }: MatchEvent, seat: Seat) => by === seat && !isPlanned;
  const isMissedBy = (seat: Seat) =>
    match.seats[seat] !== null && !sockets.showsAtOnce(match, seat, now);

  const countUnread = (seat: Seat) =>
    events.reduce((count, event) => {
      const { type } = event;
      if (type === "unseated" || type === "erased") return 0;
      if (!isOwn(event, seat))
        return type === "said" && isMissedBy(seat)
          ? Math.min(count + 1, LIMITS.chatLinesInPage)
          : count;
      // A page can move with its chat closed, but cannot write in it.
      return count > 0 && type !== "said" && sockets.saysWhatItShows(match, seat, now) ? count : 0;
    }, before.unread?.[seat] ?? 0);

  const isEndingUnseen = (seat: Seat) =>
    match.round.outcome !== null &&
    events.reduce(
      (isUnseen, event) =>
        !isOwn(event, seat) && (event.type === "ended" ? isMissedBy(seat) : isUnseen),
      before.unseenEnding?.[seat] ?? false,
    );

  return { unread: bySeat(countUnread), unseenEnding: bySeat(isEndingUnseen) };
}

/** Null if the seat has been shown nothing new. `chat` is the latest page. */
export function unseenAfterLook(
  { unread, unseenEnding }: Unseen,
  seat: Seat,
  { hasSeenBoard, readUpTo = Infinity }: Shown,
  chat: () => readonly ChatMessage[],
): Unseen | null {
  const left = unread?.[seat] && chat().filter((line) => line.seat !== seat && line.at > readUpTo);
  const hasRead = unread && left && left.length < unread[seat];
  const hasSeenEnding = hasSeenBoard && unseenEnding?.[seat];
  if (!hasRead && !hasSeenEnding) return null;
  return {
    unread: hasRead ? withSeat(unread, seat, left.length) : unread,
    unseenEnding: hasSeenEnding ? withSeat(unseenEnding, seat, false) : unseenEnding,
  };
}
