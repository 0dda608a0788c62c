import type { Change } from "#core/match/change";
import type { Match } from "#core/match/match";
import { updateOf } from "#core/match/protocol";
import { type View, viewOf } from "#core/match/view";
import { SEATS, type Seat } from "#core/sides";
import { send } from "../sockets";
import type { MatchSockets } from "./sockets";
import type { MatchStore } from "./store";

/** Spectators who come and go within this long make one message between them. */
const GATHER_WATCHERS_MS = 1000;

/** In the order that they are told: the spectators last. */
const READERS = [...SEATS, null];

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

  tellChange(change: Change, now: number): void {
    const { match } = change;
    for (const seat of READERS) {
      const sockets = this.sockets.of(match, seat);
      if (sockets.length === 0) continue;
      const update = updateOf(change, seat, now, () => this.viewFor(match, seat, now));
      if (update) send(sockets, update);
    }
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
    const readers = READERS.flatMap((seat) => this.sockets.of(match, seat)).filter(
      (socket) => socket !== except,
    );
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
