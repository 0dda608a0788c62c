// What each of the server's short messages does to a snapshot.

import { type ChatLine, withLine } from "#core/match/chat";
import type { Moved, Presence } from "#core/protocol";
import type { Snapshot } from "./session";

export function withMove(snapshot: Snapshot, { move, turn, clock, offer }: Moved): Snapshot {
  return {
    ...snapshot,
    turn,
    moves: [...snapshot.moves, move],
    toMove: snapshot.toMove === 0 ? 1 : 0,
    guestMoves: snapshot.guestMoves + (snapshot.toMove === 1 ? 1 : 0),
    offer: offer ?? null,
    clock: clock ?? null,
    clockReadAt: performance.now(),
    stalled: false,
  };
}

export function withPresence(snapshot: Snapshot, { online, watching }: Presence): Snapshot {
  const [host, guest] = snapshot.seats;
  return {
    ...snapshot,
    seats: [{ ...host, online: online[0] }, guest && { ...guest, online: online[1] }],
    watching,
  };
}

export const withChatLine = (snapshot: Snapshot, line: ChatLine): Snapshot => ({
  ...snapshot,
  chat: withLine(snapshot.chat, line),
});
