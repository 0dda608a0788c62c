import { LIMITS } from "../core/limits";
import { type Match, SEATS, type Seat, seatOf } from "../core/match/match";
import type { Presence, ServerMessage } from "../core/protocol";
import { CLOSED_FOR_NEWER, PING, PONG } from "../core/socket-signals";

/** Browsers slow a hidden tab's timers to one a minute, so this allows two missed beats. */
const LONGEST_SILENCE_MS = 150_000;
const CALLER_HEADER = "X-Caller";

export interface Caller {
  readonly player: string | null;
  /** It has promised to ping, so silence means that it is gone. */
  readonly heartbeat: boolean;
}

/** Kept on the socket itself, because memory is lost when the object hibernates. */
interface Attachment extends Caller {
  readonly openedAt: number;
}

/** RPC cannot return a WebSocket, so the Worker asks by a request of its own making. */
export function socketRequest(caller: Caller): Request {
  const headers = { Upgrade: "websocket", [CALLER_HEADER]: JSON.stringify(caller) };
  return new Request("https://match/socket", { headers });
}

export const callerOf = (request: Request): Caller =>
  JSON.parse(request.headers.get(CALLER_HEADER) ?? "");

export const attachmentOf = (socket: WebSocket): Attachment => socket.deserializeAttachment();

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
  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  hasRoomFor(match: Match, seat: Seat | null): boolean {
    return seat !== null || this.of(match, null).length < LIMITS.spectators;
  }

  accept(match: Match, caller: Caller, now: number): { client: WebSocket; server: WebSocket } {
    const seat = seatOf(match, caller.player);
    if (seat !== null) this.keepNewest(match, seat, LIMITS.socketsForSeat - 1);

    const { 0: client, 1: server } = new WebSocketPair();
    // Tagged by player, not by seat, so that it becomes a seat's the moment that player joins.
    this.ctx.acceptWebSocket(server, caller.player ? [caller.player] : []);
    server.serializeAttachment({ ...caller, openedAt: now } satisfies Attachment);
    return { client, server };
  }

  keepNewest(match: Match, seat: Seat, count: number): void {
    const newestFirst = this.of(match, seat).sort(
      (a, b) => attachmentOf(b).openedAt - attachmentOf(a).openedAt,
    );
    for (const socket of newestFirst.slice(count)) {
      socket.close(CLOSED_FOR_NEWER, "This seat has too many sockets open.");
    }
  }

  /** Its link has died without closing. */
  isSilent(socket: WebSocket, now: number): boolean {
    const { heartbeat, openedAt } = attachmentOf(socket);
    const heardAt = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? openedAt;
    return heartbeat && now - heardAt > LONGEST_SILENCE_MS;
  }

  isOnline(match: Match, seat: Seat): boolean {
    return this.of(match, seat).length > 0;
  }

  areBothHere(match: Match, now: number): boolean {
    return SEATS.every((seat) =>
      this.of(match, seat).some((socket) => !this.isSilent(socket, now)),
    );
  }

  presence(match: Match): Presence {
    const online = [this.isOnline(match, 0), this.isOnline(match, 1)] as const;
    return { online, watching: this.of(match, null).length };
  }

  /** Players first. */
  everyone(match: Match): WebSocket[] {
    return [...new Set([...this.ofPlayers(match), ...this.open()])];
  }

  ofPlayers(match: Match): WebSocket[] {
    return SEATS.flatMap((seat) => this.of(match, seat));
  }

  /** A seat's sockets, or for null the spectators'. */
  of(match: Match, seat: Seat | null): WebSocket[] {
    if (seat === null) {
      const players = new Set(this.ofPlayers(match));
      return this.open().filter((socket) => !players.has(socket));
    }
    const occupant = match.seats[seat];
    return occupant ? this.open(occupant.player) : [];
  }

  /** The platform goes on listing a socket while it closes. */
  private open(player?: string): WebSocket[] {
    return this.ctx.getWebSockets(player).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }
}
