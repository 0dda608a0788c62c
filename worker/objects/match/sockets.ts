import { LIMITS } from "#core/limits";
import { type Match, seatAmong } from "#core/match/match";
import type { Presence } from "#core/match/view";
import { SEATS, Seat } from "#core/sides";
import { type Caller, Sockets } from "../sockets";

/** A page in view pings every 15 seconds, so one that has been quiet for this long is asleep. */
export const LOOKING_FOR_MS = 40_000;
/** A page with no socket reads the match every second or two just after a move. */
const POLLED_WITHIN_MS = 10_000;
const HEARD_TO_WITHIN_MS = 1000;

export interface MatchCaller extends Caller {
  /** Its page is out of view. */
  readonly isHidden: boolean;
  /** It has asked to be told what else awaits its player. */
  readonly wantsWaiting?: boolean;
}

/** Who is connected to a match. */
export class MatchSockets extends Sockets<MatchCaller> {
  /** The open sockets by seat, as of these seats. Asking the platform would show in a move's cost. */
  private seating?: {
    readonly seats: Match["seats"];
    readonly sockets: Map<Seat | null, WebSocket[]>;
  };

  private readonly polledAt = new Map<Seat, number>();

  hasRoomFor(match: Match, seat: Seat | null): boolean {
    return seat !== null || this.of(match, null).length < LIMITS.spectators;
  }

  accept(match: Match, caller: MatchCaller, now: number): { client: WebSocket; server: WebSocket } {
    const seat = seatAmong(match, caller.players);
    if (seat !== null) this.keepNewest(match, seat, LIMITS.socketsForSeat - 1);
    this.seating = undefined;
    return this.add(caller, now);
  }

  keepNewest(match: Match, seat: Seat, count: number): void {
    this.closeOldest(this.of(match, seat), count);
  }

  override close(socket: WebSocket, code?: number, reason?: string): void {
    super.close(socket, code, reason);
    this.seating = undefined;
  }

  /** Notes that a message has come, and says from whom. */
  hear(socket: WebSocket, now: number): Caller {
    const attachment = this.attachmentOf(socket);
    if (now - attachment.heardAt >= HEARD_TO_WITHIN_MS)
      this.attach(socket, { ...attachment, heardAt: now });
    return attachment;
  }

  setHidden(socket: WebSocket, isHidden: boolean): void {
    this.attach(socket, { ...this.attachmentOf(socket), isHidden });
  }

  seatOf(match: Match, socket: WebSocket): Seat | null {
    return seatAmong(match, this.attachmentOf(socket).players);
  }

  /** The last time that this socket's page is known to have been in view, or 0 if it is hidden. */
  lookedThrough(socket: WebSocket): number {
    return this.attachmentOf(socket).isHidden ? 0 : this.heardAt(socket);
  }

  lookedAt(match: Match, seat: Seat): number {
    return Math.max(0, ...this.of(match, seat).map((socket) => this.lookedThrough(socket)));
  }

  isLooking(match: Match, seat: Seat, now: number): boolean {
    return this.of(match, seat).some(
      (socket) =>
        !this.attachmentOf(socket).isHidden && this.wasHeardSince(socket, now - LOOKING_FOR_MS),
    );
  }

  wantingWaiting(match: Match, seat: Seat): WebSocket[] {
    return this.of(match, seat).filter((socket) => this.attachmentOf(socket).wantsWaiting);
  }

  isOnline(match: Match, seat: Seat): boolean {
    return this.of(match, seat).length > 0;
  }

  areBothHere(match: Match, now: number): boolean {
    return SEATS.every(
      (seat) =>
        now - (this.polledAt.get(seat) ?? 0) < POLLED_WITHIN_MS ||
        this.of(match, seat).some((socket) => !this.isSilent(socket, now)),
    );
  }

  /** The player is at the board, on a network that refuses sockets. */
  notePoll(seat: Seat, now: number): void {
    this.polledAt.set(seat, now);
  }

  presence(match: Match): Presence {
    const online = [this.isOnline(match, Seat.Host), this.isOnline(match, Seat.Guest)] as const;
    return { online, watching: this.of(match, null).length };
  }

  /** A seat's sockets, or for null the spectators'. One becomes a seat's as its player joins. */
  of(match: Match, seat: Seat | null): readonly WebSocket[] {
    if (this.seating?.seats !== match.seats) {
      const sockets = Map.groupBy(this.open(), (socket) => this.seatOf(match, socket));
      this.seating = { seats: match.seats, sockets };
    }
    return this.seating.sockets.get(seat) ?? [];
  }
}
