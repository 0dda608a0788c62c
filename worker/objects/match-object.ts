import { DurableObject } from "cloudflare:workers";
import { GAMES } from "../core/games/registry";
import { LIMITS } from "../core/limits";
import { act } from "../core/match/act";
import { createMatch, type NewMatch } from "../core/match/create";
import { type Match, seatOf } from "../core/match/match";
import { viewOf } from "../core/match/view";
import { type Action, parseAction, parseJson, refOf, type View } from "../core/protocol";
import {
  NO_IDENTITY,
  NO_SUCH_MATCH,
  ok,
  type Result,
  refuse,
  tooLarge,
  UNAVAILABLE,
} from "../core/refusal";
import type { Env } from "../env";
import { refusalResponse } from "../http/refusals";
import { logFailure } from "../log";
import { Allowance } from "./allowance";
import { attachmentOf, callerOf, MatchSockets, send } from "./match-sockets";
import { MatchStore } from "./match-store";
import { Registrar } from "./registrar";

const TOO_MANY_SPECTATORS = refuse("unavailable", "Too many people are watching this match.");
const TOO_MANY_REFUSALS = refuse("rate-limited", "Too many refused messages. Slow down.", {
  retryAfter: 1,
});

const rulesFor = ({ game, options }: Match | NewMatch) => GAMES[game].rules(options);

/**
 * One for each match, named by its id: parse, apply, store, send. Nothing here awaits between
 * those steps, so no other event comes between them, and the platform holds back every send
 * until the write before it is durable.
 */
export class MatchObject extends DurableObject<Env> {
  private readonly store = new MatchStore(this.ctx.storage);
  private readonly sockets = new MatchSockets(this.ctx);
  private readonly registrar = new Registrar(this.ctx, this.env.PLAYERS, this.store);
  private readonly refusals = new Allowance<WebSocket>();

  create(plan: NewMatch): Result<View> {
    // The match exists already if the Worker is repeating a call whose answer was lost.
    if (!this.store.load()) {
      const created = createMatch(rulesFor(plan), plan, Date.now());
      if (!created.ok) return created;
      this.store.create({ match: created.value, registered: [] });
      this.registrar.begin();
    }
    return this.view(plan.host.player);
  }

  view(player: string | null): Result<View> {
    const match = this.store.load()?.match;
    if (!match) return NO_SUCH_MATCH;
    this.sockets.closeSilent(match, Date.now());
    return ok(viewOf(match, seatOf(match, player), this.sockets.presence(match)));
  }

  act(player: string, action: Action): Result<View> {
    const applied = this.apply(player, action);
    return applied.ok ? this.view(player) : applied;
  }

  override fetch(request: Request): Response {
    const match = this.store.load()?.match;
    if (!match) return refusalResponse(NO_SUCH_MATCH);
    const caller = callerOf(request);
    if (!this.sockets.hasRoomFor(match, caller)) return refusalResponse(TOO_MANY_SPECTATORS);
    this.sockets.closeSilent(match, Date.now());
    const webSocket = this.sockets.accept(match, caller, Date.now());
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    const isTooLarge = byteLength(message) > LIMITS.actionBytes;
    const json = typeof message === "string" && !isTooLarge ? parseJson(message) : undefined;
    const ref = refOf(json);
    const result = isTooLarge ? tooLarge(LIMITS.actionBytes) : this.receive(socket, json);
    if (result.ok) {
      if (ref !== undefined) send([socket], { type: "ack", ref });
      return;
    }
    const isAllowed = this.refusals.spend(socket, Date.now()) || isTooLarge;
    send([socket], { type: "error", error: (isAllowed ? result : TOO_MANY_REFUSALS).error, ref });
  }

  override webSocketClose(socket: WebSocket): void {
    const match = this.store.load()?.match;
    if (match) this.sockets.close(match, socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.registrar.retry();
  }

  private receive(socket: WebSocket, json: unknown): Result<Match> {
    const { player } = attachmentOf(socket);
    if (!player) return NO_IDENTITY;
    const action = parseAction(json);
    if (!action.ok) return action;
    try {
      return this.apply(player, action.value);
    } catch (error) {
      logFailure("action-failed", error);
      return UNAVAILABLE;
    }
  }

  private apply(player: string, action: Action): Result<Match> {
    const stored = this.store.load();
    if (!stored) return NO_SUCH_MATCH;
    const before = stored.match;
    const now = Date.now();
    const result = act(rulesFor(before), before, player, action, now);
    if (!result.ok || result.value === before) return result;

    const match = result.value;
    this.store.update({ ...stored, match });
    this.sockets.publish(before, match);
    this.sockets.closeSilent(match, now);
    if (action.type === "join") {
      this.sockets.keepNewest(match, 1, LIMITS.socketsForSeat);
      this.registrar.begin();
    }
    return result;
  }
}

function byteLength(message: string | ArrayBuffer): number {
  return (typeof message === "string" ? new TextEncoder().encode(message) : message).byteLength;
}
