import { LIMITS } from "#core/limits";
import type { HandOver } from "#core/match/hand-over";
import { type Match, seatAmong } from "#core/match/match";
import {
  CLOSED_FOR_HAND_OVER,
  CLOSED_FOR_NEWER,
  PING,
  PONG,
  type ServerMessage,
} from "#core/match/protocol";
import type { Presence } from "#core/match/view";
import { SEATS, Seat } from "#core/sides";

/** Browsers slow a hidden tab's timers to one a minute, so this allows two missed beats. */
const LONGEST_SILENCE_MS = 150_000;
/** A page in view pings every 15 seconds, so one that has been quiet for this long is asleep. */
export const LOOKING_FOR_MS = 40_000;
/** A page with no socket reads the match every second or two just after a move. */
const POLLED_WITHIN_MS = 10_000;
const HEARD_TO_WITHIN_MS = 1000;
const CALLER_HEADER = "X-Caller";

export interface Caller {
  readonly players: readonly string[];
  /** It has promised to ping, so silence means that it is gone. */
  readonly heartbeat: boolean;
  /** Its page is out of view. */
  readonly isHidden: boolean;
  /** It has asked to be told what else awaits its player. */
  readonly wantsWaiting?: boolean;
}

/** Kept on the socket itself, because memory is lost when the object hibernates. */
interface Attachment extends Caller {
  readonly openedAt: number;
  /** Of its last message. The platform keeps the time of its last ping. */
  readonly heardAt: number;
}

/** RPC cannot return a WebSocket, so the Worker asks by a request of its own making. */
export function socketRequest(caller: Caller): Request {
  const headers = { Upgrade: "websocket", [CALLER_HEADER]: JSON.stringify(caller) };
  return new Request("https://match/socket", { headers });
}

export const callerOf = (request: Request): Caller =>
  JSON.parse(request.headers.get(CALLER_HEADER) ?? "");

/** A move looks at each player's sockets several times, and each reading is a deserialisation. */
const attachments = new WeakMap<WebSocket, Attachment>();

function attachmentOf(socket: WebSocket): Attachment {
  const attachment = attachments.get(socket) ?? socket.deserializeAttachment();
  attachments.set(socket, attachment);
  return attachment;
}

function attach(socket: WebSocket, attachment: Attachment): void {
  socket.serializeAttachment(attachment);
  attachments.set(socket, attachment);
}

export function send(sockets: readonly WebSocket[], message: ServerMessage): void {
  const text = JSON.stringify(message);
  for (const socket of sockets) {
    try {
      socket.send(text);
    } catch {
      // It has just closed. That must not keep the message from the others.
    }
  }
}

/** Who is connected to a match. */
export class MatchSockets {
  /** The open sockets by seat, as of these seats. Asking the platform would show in a move's cost. */
  private seating?: {
    readonly seats: Match["seats"];
    readonly sockets: Map<Seat | null, WebSocket[]>;
  };

  private readonly polledAt = new Map<Seat, number>();

  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  hasRoomFor(match: Match, seat: Seat | null): boolean {
    return seat !== null || this.of(match, null).length < LIMITS.spectators;
  }

  accept(match: Match, caller: Caller, now: number): { client: WebSocket; server: WebSocket } {
    const seat = seatAmong(match, caller.players);
    if (seat !== null) this.keepNewest(match, seat, LIMITS.socketsForSeat - 1);

    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.seating = undefined;
    attach(server, { ...caller, openedAt: now, heardAt: now });
    return { client, server };
  }

  keepNewest(match: Match, seat: Seat, count: number): void {
    const newestFirst = this.of(match, seat).toSorted(
      (a, b) => attachmentOf(b).openedAt - attachmentOf(a).openedAt,
    );
    for (const socket of newestFirst.slice(count)) {
      this.close(socket, CLOSED_FOR_NEWER, "This seat has too many sockets open.");
    }
  }

  close(socket: WebSocket, code = 1000, reason?: string): void {
    socket.close(code, reason);
    this.seating = undefined;
  }

  /** Those that are losing their players. The heir's own browser comes back with its new cookie. */
  closeLosers({ from, to }: HandOver): void {
    for (const socket of this.open()) {
      const { players } = attachmentOf(socket);
      if (players.includes(to) || !players.some((player) => from.includes(player))) continue;
      this.close(socket, CLOSED_FOR_HAND_OVER, "This socket's player has been handed over.");
    }
  }

  closeAll(): void {
    for (const socket of this.open()) this.close(socket);
  }

  /** Notes that a message has come, and says from whom. */
  hear(socket: WebSocket, now: number): Caller {
    const attachment = attachmentOf(socket);
    if (now - attachment.heardAt >= HEARD_TO_WITHIN_MS)
      attach(socket, { ...attachment, heardAt: now });
    return attachment;
  }

  setHidden(socket: WebSocket, isHidden: boolean): void {
    attach(socket, { ...attachmentOf(socket), isHidden });
  }

  seatOf(match: Match, socket: WebSocket): Seat | null {
    return seatAmong(match, attachmentOf(socket).players);
  }

  /** Its link has died without closing. */
  isSilent(socket: WebSocket, now: number): boolean {
    return attachmentOf(socket).heartbeat && !this.wasHeardSince(socket, now - LONGEST_SILENCE_MS);
  }

  /** The last time that this socket's page is known to have been in view, or 0 if it is hidden. */
  lookedThrough(socket: WebSocket): number {
    return attachmentOf(socket).isHidden ? 0 : this.heardAt(socket);
  }

  lookedAt(match: Match, seat: Seat): number {
    return Math.max(0, ...this.of(match, seat).map((socket) => this.lookedThrough(socket)));
  }

  isLooking(match: Match, seat: Seat, now: number): boolean {
    return this.of(match, seat).some(
      (socket) =>
        !attachmentOf(socket).isHidden && this.wasHeardSince(socket, now - LOOKING_FOR_MS),
    );
  }

  wantingWaiting(match: Match, seat: Seat): WebSocket[] {
    return this.of(match, seat).filter((socket) => attachmentOf(socket).wantsWaiting);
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

  /** A recent message spares asking the platform about pings. */
  private wasHeardSince(socket: WebSocket, time: number): boolean {
    return attachmentOf(socket).heardAt >= time || this.heardAt(socket) >= time;
  }

  private heardAt(socket: WebSocket): number {
    const pingedAt = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    return Math.max(pingedAt, attachmentOf(socket).heardAt);
  }

  /** The platform goes on listing a socket while it closes. */
  private open(): WebSocket[] {
    return this.ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  }
}
