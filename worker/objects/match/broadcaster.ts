import type { ChatMessage } from "#core/match/chat";
import type { Match } from "#core/match/match";
import { clockViewOf, viewOf } from "#core/match/view";
import type { View } from "#core/protocol";
import { SEATS, type Seat } from "#core/sides";
import { type MatchSockets, send } from "./sockets";
import type { MatchStore } from "./store";

/** Spectators who come and go within this long make one message between them. */
const GATHER_WATCHERS_MS = 1000;

/** What a match tells its sockets, and who is told. */
export class Broadcaster {
  private isGatheringWatchers = false;

  constructor(
    private readonly sockets: MatchSockets,
    private readonly store: MatchStore,
  ) {}

  viewFor(match: Match, you: Seat | null, now: number): View {
    const chat = you === null ? [] : this.store.chat();
    return viewOf(match, { you, chat }, this.sockets.presence(match), now);
  }

  /** Briefly if it is one ply of a round that goes on, and otherwise as views. */
  tellChange(before: Match, match: Match, now: number): void {
    const { number, moves, outcome } = match.round;
    const move = moves.at(-1);
    const isOnePly =
      number === before.round.number && moves.length === before.round.moves.length + 1;
    if (move && isOnePly && !outcome) {
      const clock = clockViewOf(match, now) ?? undefined;
      const offer = match.offer ?? undefined;
      send(this.sockets.everyone(match), { type: "moved", move, turn: match.turn, clock, offer });
      return;
    }
    for (const seat of [...SEATS, null]) {
      const readers = this.sockets.of(match, seat);
      if (readers.length > 0) send(readers, { type: "view", view: this.viewFor(match, seat, now) });
    }
  }

  tellChat(match: Match, line: ChatMessage): void {
    send(this.sockets.ofPlayers(match), { type: "chat", ...line });
  }

  tellArrival(match: Match, socket: WebSocket, wasOnline: boolean, now: number): void {
    const seat = this.sockets.seatOf(match, socket);
    send([socket], { type: "view", view: this.viewFor(match, seat, now) });
    if (seat === null) this.gatherWatchers();
    else if (!wasOnline) this.tellPresence(match, socket);
  }

  tellDeparture(match: Match, socket: WebSocket): void {
    const seat = this.sockets.seatOf(match, socket);
    if (seat === null) this.gatherWatchers();
    else if (!this.sockets.isOnline(match, seat)) this.tellPresence(match);
  }

  private tellPresence(match: Match, except?: WebSocket): void {
    const readers = this.sockets.everyone(match).filter((socket) => socket !== except);
    send(readers, { type: "presence", ...this.sockets.presence(match) });
  }

  /** The timer ends long before the object could have hibernated. */
  private gatherWatchers(): void {
    if (this.isGatheringWatchers) return;
    this.isGatheringWatchers = true;
    setTimeout(() => {
      this.isGatheringWatchers = false;
      const match = this.store.load()?.match;
      if (match) this.tellPresence(match);
    }, GATHER_WATCHERS_MS);
  }
}
