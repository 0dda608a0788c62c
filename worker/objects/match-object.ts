import { DurableObject } from "cloudflare:workers";
import { GAMES } from "../core/games/registry";
import { LIMITS } from "../core/limits";
import { act } from "../core/match/act";
import { nextLine } from "../core/match/chat";
import { deadlineOf } from "../core/match/clock";
import { createMatch, type NewMatch } from "../core/match/create";
import { type Match, seatOf } from "../core/match/match";
import { passTime } from "../core/match/time";
import { roundViewOf } from "../core/match/view";
import type { Action, ActionOf, RoundView, View } from "../core/protocol";
import { parseAction, parseJson, refOf } from "../core/protocol";
import {
  NO_IDENTITY,
  NO_SUCH_MATCH,
  NO_SUCH_ROUND,
  NOT_SEATED,
  ok,
  type Result,
  refuse,
  tooLarge,
  UNAVAILABLE,
} from "../core/refusal";
import type { Env } from "../env";
import { refusalResponse } from "../http/refusals";
import { logFailure } from "../log";
import { ringBy } from "./alarm";
import { MatchNews } from "./match-news";
import { attachmentOf, callerOf, MatchSockets, send } from "./match-sockets";
import { MatchStore } from "./match-store";
import { Rates } from "./rates";
import { Registrar } from "./registrar";

const TOO_MANY_SPECTATORS = refuse("unavailable", "Too many people are watching this match.");

const rulesFor = ({ game, options }: Match | NewMatch) => GAMES[game].rules(options);

/**
 * One for each match, named by its id: parse, apply, store, send, arm the alarm. Nothing here
 * awaits between those steps, so no other event comes between them, and the platform holds back
 * every send until the write before it is durable.
 */
export class MatchObject extends DurableObject<Env> {
  private readonly store = new MatchStore(this.ctx.storage);
  private readonly sockets = new MatchSockets(this.ctx);
  private readonly news = new MatchNews(this.sockets, this.store);
  private readonly registrar = new Registrar(this.env.PLAYERS, this.store);
  private readonly rates = new Rates();

  create(plan: NewMatch): Result<View> {
    // The match exists already if the Worker is repeating a call whose answer was lost.
    if (!this.store.load()) {
      const created = createMatch(rulesFor(plan), plan, Date.now());
      if (!created.ok) return created;
      this.store.create(created.value);
      this.ctx.waitUntil(this.armAlarm());
      this.ctx.waitUntil(this.registrar.registerAll());
    }
    return this.view(plan.host.player);
  }

  view(player: string | null): Result<View> {
    const now = Date.now();
    const match = this.matchAt(now);
    if (!match) return NO_SUCH_MATCH;
    this.closeSilent(match, now);
    return ok(this.news.viewFor(match, seatOf(match, player), now));
  }

  round(number: number): Result<RoundView> {
    const latest = this.matchAt(Date.now())?.round;
    if (!latest) return NO_SUCH_MATCH;
    const round = number === latest.number ? roundViewOf(latest) : this.store.finishedRound(number);
    return round ? ok(round) : NO_SUCH_ROUND;
  }

  act(player: string, action: Action): Result<View> {
    const now = Date.now();
    const applied = this.apply(player, action, now);
    if (!applied.ok) return applied;
    return ok(this.news.viewFor(applied.value, seatOf(applied.value, player), now));
  }

  override fetch(request: Request): Response {
    const now = Date.now();
    const before = this.matchAt(now);
    if (!before) return refusalResponse(NO_SUCH_MATCH);
    const caller = callerOf(request);
    const seat = seatOf(before, caller.player);
    if (!this.sockets.hasRoomFor(before, seat)) return refusalResponse(TOO_MANY_SPECTATORS);
    this.closeSilent(before, now);

    const wasOnline = seat !== null && this.sockets.isOnline(before, seat);
    const { client, server } = this.sockets.accept(before, caller, now);
    // A live clock may have been waiting for this very player.
    const match = this.commit(before, before, now);
    this.news.tellArrival(match, server, wasOnline, now);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    if (byteLength(message) > LIMITS.actionBytes) {
      send([socket], { type: "error", error: tooLarge(LIMITS.actionBytes).error });
      return;
    }
    const json = typeof message === "string" ? parseJson(message) : undefined;
    const ref = refOf(json);
    const result = this.receive(socket, json);
    if (!result.ok) {
      const { error } = this.rates.limitRefusal(socket, Date.now()) ?? result;
      send([socket], { type: "error", error, ref });
    } else if (ref !== undefined) {
      send([socket], { type: "ack", ref });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // Echoing the client's code would throw on 1005, which means that it gave none.
    socket.close(1000);
    const match = this.store.load()?.match;
    if (match) this.news.tellDeparture(match, socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    this.matchAt(Date.now());
    await this.registrar.registerAll();
    await this.armAlarm();
  }

  private receive(socket: WebSocket, json: unknown): Result<Match> {
    const { player } = attachmentOf(socket);
    if (!player) return NO_IDENTITY;
    const action = parseAction(json);
    if (!action.ok) return action;
    try {
      return this.apply(player, action.value, Date.now());
    } catch (error) {
      logFailure("action-failed", error);
      return UNAVAILABLE;
    }
  }

  private apply(player: string, action: Action, now: number): Result<Match> {
    const before = this.matchAt(now);
    if (!before) return NO_SUCH_MATCH;
    const limited = this.rates.limitAction(seatOf(before, player), action, now);
    if (limited) return limited;
    if (action.type === "chat") return this.say(before, player, action, now);

    const result = act(rulesFor(before), before, player, action, now);
    if (!result.ok || result.value === before) return result;
    const match = this.commit(before, result.value, now);
    this.closeSilent(match, now);
    if (action.type === "join") {
      this.sockets.keepNewest(match, 1, LIMITS.socketsForSeat);
      this.ctx.waitUntil(this.registrar.registerAll());
    }
    return ok(match);
  }

  private say(match: Match, player: string, action: ActionOf<"chat">, now: number): Result<Match> {
    const seat = seatOf(match, player);
    if (seat === null) return NOT_SEATED;
    const line = nextLine(this.store.chat(), match, seat, action, now);
    if (line) {
      this.store.addChatLine(line);
      this.news.tellChat(match, line);
    }
    return ok(match);
  }

  /** The alarm can be a minute late, so a timeout that is overdue is stored here first. */
  private matchAt(now: number): Match | null {
    const match = this.store.load()?.match;
    return match ? this.commit(match, match, now) : null;
  }

  /** Lets time pass over a match, and stores and tells whatever is new since `before`. */
  private commit(before: Match, after: Match, now: number): Match {
    const match = passTime(rulesFor(after), after, now, () => this.sockets.areBothHere(after, now));
    if (match === before) return match;
    this.store.update({ match });
    this.news.tellChange(before, match, now);
    this.ctx.waitUntil(this.armAlarm());
    return match;
  }

  private armAlarm(): Promise<void> {
    const match = this.store.load()?.match;
    const deadline = match ? deadlineOf(match) : null;
    return ringBy(this.ctx.storage, [deadline, this.registrar.retryAt(Date.now())]);
  }

  /** No timer looks for dead links, since one would bar hibernation. */
  private closeSilent(match: Match, now: number): void {
    for (const socket of this.sockets.ofPlayers(match)) {
      if (this.sockets.isSilent(socket, now)) this.webSocketClose(socket);
    }
  }
}

function byteLength(message: string | ArrayBuffer): number {
  return (typeof message === "string" ? new TextEncoder().encode(message) : message).byteLength;
}
