import { LIMITS } from "../core/limits";
import { type Match, SEATS, type Seat, seatOf } from "../core/match/match";
import { viewOf } from "../core/match/view";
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
  if (sockets.length === 0) return;
  const text = JSON.stringify(message);
  for (const socket of sockets) {
    try {
      socket.send(text);
    } catch {
      // It has just closed. That must not keep the message from the others.
    }
  }
}

/** Who is connected to a match, and the sending of news to them. */
export class MatchSockets {
  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  hasRoomFor(match: Match, { player }: Caller): boolean {
    return seatOf(match, player) !== null || this.ofSpectators(match).length < LIMITS.spectators;
  }

  /** Returns the client's end, with its first view already sent. */
  accept(match: Match, caller: Caller, now: number): WebSocket {
    const seat = seatOf(match, caller.player);
    const before = this.presence(match);
    const others = this.everyone(match);
    if (seat !== null) this.keepNewest(match, seat, LIMITS.socketsForSeat - 1);

    const { 0: client, 1: server } = new WebSocketPair();
    // Tagged by player, not by seat, so that it becomes a seat's the moment that player joins.
    this.ctx.acceptWebSocket(server, caller.player ? [caller.player] : []);
    server.serializeAttachment({ ...caller, openedAt: now } satisfies Attachment);

    const online = this.presence(match);
    send([server], { type: "view", view: viewOf(match, seat, online) });
    if (seat !== null && !before[seat]) send(others, { type: "presence", online });
    return client;
  }

  close(match: Match, socket: WebSocket): void {
    // Echoing the client's code would throw on 1005, which means that it gave none.
    socket.close(1000);
    const seat = seatOf(match, attachmentOf(socket).player);
    const online = this.presence(match);
    if (seat !== null && !online[seat]) {
      send(this.everyone(match), { type: "presence", online });
    }
  }

  /** A link can die without closing. No timer looks for that, since one would bar hibernation. */
  closeSilent(match: Match, now: number): void {
    for (const socket of this.ofPlayers(match)) {
      const { heartbeat, openedAt } = attachmentOf(socket);
      const heardAt = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? openedAt;
      if (heartbeat && now - heardAt > LONGEST_SILENCE_MS) this.close(match, socket);
    }
  }

  keepNewest(match: Match, seat: Seat, count: number): void {
    const newestFirst = this.ofSeat(match, seat).sort(
      (a, b) => attachmentOf(b).openedAt - attachmentOf(a).openedAt,
    );
    for (const socket of newestFirst.slice(count)) {
      socket.close(CLOSED_FOR_NEWER, "This seat has too many sockets open.");
    }
  }

  presence(match: Match): Presence {
    return [this.ofSeat(match, 0).length > 0, this.ofSeat(match, 1).length > 0];
  }

  /** Tells everyone of a change: briefly if it is one ply of a round that goes on. */
  publish(before: Match, match: Match): void {
    const { moves, outcome } = match.round;
    const move = moves.at(-1);
    if (move && !outcome && moves.length === before.round.moves.length + 1) {
      send(this.everyone(match), { type: "moved", move, turn: match.turn });
      return;
    }
    const online = this.presence(match);
    for (const seat of [...SEATS, null]) {
      const readers = seat === null ? this.ofSpectators(match) : this.ofSeat(match, seat);
      send(readers, { type: "view", view: viewOf(match, seat, online) });
    }
  }

  /** Players first. */
  private everyone(match: Match): WebSocket[] {
    return [...new Set([...this.ofPlayers(match), ...this.open()])];
  }

  private ofPlayers(match: Match): WebSocket[] {
    return SEATS.flatMap((seat) => this.ofSeat(match, seat));
  }

  private ofSeat(match: Match, seat: Seat): WebSocket[] {
    const occupant = match.seats[seat];
    return occupant ? this.open(occupant.player) : [];
  }

  private ofSpectators(match: Match): WebSocket[] {
    const players = new Set(this.ofPlayers(match));
    return this.open().filter((socket) => !players.has(socket));
  }

  /** The platform goes on listing a socket while it closes. */
  private open(player?: string): WebSocket[] {
    return this.ctx.getWebSockets(player).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }
}
