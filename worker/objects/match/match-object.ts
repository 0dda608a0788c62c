import { DurableObject } from "cloudflare:workers";
import { other } from "../../core/games/rules";
import { LIMITS } from "../../core/limits";
import { act } from "../../core/match/act";
import { nextLine } from "../../core/match/chat";
import { continuationOf, setAside } from "../../core/match/continuation";
import type { NewMatch } from "../../core/match/create";
import {
  actingPlayer,
  type Match,
  type Occupant,
  type Players,
  type Round,
  seatAmong,
} from "../../core/match/match";
import { roundViewOf } from "../../core/match/view";
import type {
  Action,
  ActionOf,
  ContinuationRequest,
  Look,
  RoundView,
  View,
} from "../../core/protocol";
import {
  NO_IDENTITY,
  NO_SUCH_MATCH,
  NO_SUCH_ROUND,
  NOT_SEATED,
  notAllowed,
  ok,
  type Result,
  refuse,
  tooLarge,
  UNAVAILABLE,
} from "../../core/refusal";
import { badField, parseJson, parseSocketMessage, refOf } from "../../core/requests";
import type { Env } from "../../env";
import { refusalResponse } from "../../http/refusals";
import { logFailure } from "../../log";
import { boardPicture } from "../../picture/board-picture";
import type { Report } from "../player/player-store";
import { Keeper, rulesFor } from "./keeper";
import { MatchNews } from "./match-news";
import { callerOf, MatchSockets, send } from "./match-sockets";
import { MatchStore } from "./match-store";
import { Rates } from "./rates";

const TOO_MANY_SPECTATORS = refuse("unavailable", "Too many people are watching this match.");

/** One for each match, named by its id. It turns calls and messages into the match's own logic. */
export class MatchObject extends DurableObject<Env> {
  private readonly store = new MatchStore(this.ctx.storage);
  private readonly sockets = new MatchSockets(this.ctx);
  private readonly news = new MatchNews(this.sockets, this.store);
  private readonly keeper = new Keeper(this.ctx, this.env, this.store, this.sockets, this.news);
  private readonly rates = new Rates();
  private drawn?: { readonly round: Round; readonly png: Promise<ArrayBuffer> };

  create(plan: NewMatch): Result<View> {
    return this.keeper.create(plan, Date.now()) ?? this.view([plan.host.player]);
  }

  view(players: readonly string[]): Result<View> {
    return this.withMatch((match, now) => {
      this.closeSilent(match, now);
      return ok(this.news.viewFor(match, seatAmong(match, players), now));
    });
  }

  round(number: number): Result<RoundView> {
    return this.withMatch(({ round: latest }) => {
      const round =
        number === latest.number ? roundViewOf(latest) : this.store.finishedRound(number);
      return round ? ok(round) : NO_SUCH_ROUND;
    });
  }

  act(players: Players, action: Action): Result<View> {
    const applied = this.apply(players, action);
    if (!applied.ok) return applied;
    return ok(this.news.viewFor(applied.value, seatAmong(applied.value, players), Date.now()));
  }

  /** Drawn here, since an isolate's first picture takes longer than the Worker is allowed. */
  async picture(): Promise<Result<ArrayBuffer>> {
    const match = this.keeper.matchAt(Date.now());
    if (!match) return NO_SUCH_MATCH;
    if (this.drawn?.round !== match.round) {
      this.drawn = { round: match.round, png: boardPicture(match) };
    }
    return ok(await this.drawn.png);
  }

  /** For a player's own object. Null if the match has no place in their list. */
  report(player: string): Report | null {
    return this.keeper.reportFor(player, Date.now());
  }

  /** For a player's own object, before it tries a push again. */
  hasNewsFor(player: string): boolean {
    return this.keeper.hasNewsFor(player);
  }

  /** The caller's opponent, and the name that the caller has here. */
  friendOf(players: Players): Result<{ friend: Occupant; ownName: string }> {
    return this.withMatch((match) => {
      const seat = seatAmong(match, players);
      if (seat === null) return NOT_SEATED;
      const friend = match.seats[other(seat)];
      if (!friend) return notAllowed("no-friend", "No one has joined that match.");
      return ok({ friend, ownName: match.seats[seat]?.name ?? "" });
    });
  }

  /** The friend may still be at this match's page. */
  tellOfInvitation(players: Players, id: string): void {
    const match = this.store.load()?.match;
    const seat = match ? seatAmong(match, players) : null;
    if (match && seat !== null)
      send(this.sockets.of(match, other(seat)), { type: "invitation", id });
  }

  planContinuation(players: Players, request: ContinuationRequest): Result<Omit<NewMatch, "id">> {
    return this.withMatch((match) => {
      const own = seatAmong(match, players);
      const seat = own ?? request.seat;
      if (seat === undefined) return badField("seat", "is missing");
      const name = request.name ?? match.seats[seat]?.name ?? "";
      return ok({
        ...continuationOf(rulesFor(match), match, seat, own !== null),
        host: { player: players[0], name },
      });
    });
  }

  /** Only a seated player can make the match point to another. */
  pointTo(players: Players, continuedAs: string): void {
    this.withMatch((match, now) => {
      const seat = seatAmong(match, players);
      return seat === null
        ? NOT_SEATED
        : ok(this.keeper.commit(setAside(match, continuedAs, now), seat, now));
    });
  }

  override fetch(request: Request): Response {
    const opened = this.withMatch((before, now) => {
      const caller = callerOf(request);
      const seat = seatAmong(before, caller.players);
      if (!this.sockets.hasRoomFor(before, seat)) return TOO_MANY_SPECTATORS;
      this.closeSilent(before, now);

      const wasOnline = seat !== null && this.sockets.isOnline(before, seat);
      const { client, server } = this.sockets.accept(before, caller, now);
      // A live clock may have been waiting for this very player.
      this.news.tellArrival(this.keeper.commit(before, null, now), server, wasOnline, now);
      return ok(client);
    });
    if (!opened.ok) return refusalResponse(opened);
    return new Response(null, { status: 101, webSocket: opened.value });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    if (isLargerThan(LIMITS.actionBytes, message)) {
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
    const stored = this.store.load();
    if (!stored) return;
    this.news.tellDeparture(stored.match, socket);
    const seat = this.sockets.seatOf(stored.match, socket);
    if (seat === null) return;
    const hasSeen =
      this.sockets.lookedThrough(socket) > (stored.mail.notices[seat]?.at ?? Infinity);
    this.keeper.noteLeaving(Date.now(), hasSeen ? seat : null);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.keeper.ring(Date.now());
  }

  private withMatch<Value>(use: (match: Match, now: number) => Result<Value>): Result<Value> {
    const now = Date.now();
    const match = this.keeper.matchAt(now);
    return match ? use(match, now) : NO_SUCH_MATCH;
  }

  private receive(socket: WebSocket, json: unknown): Result<Match> {
    const [newest, ...older] = this.sockets.hear(socket, Date.now()).players;
    if (!newest) return NO_IDENTITY;
    const message = parseSocketMessage(json);
    if (!message.ok) return message;
    try {
      return message.value.type === "look"
        ? this.look(socket, message.value)
        : this.apply([newest, ...older], message.value);
    } catch (error) {
      logFailure("action-failed", error);
      return UNAVAILABLE;
    }
  }

  private look(socket: WebSocket, { looking, turn }: Look): Result<Match> {
    return this.withMatch((match, now) => {
      const hasSeen = this.sockets.lookedThrough(socket) > 0 && turn === match.turn;
      this.sockets.setHidden(socket, !looking);
      if (!looking)
        this.keeper.noteLeaving(now, hasSeen ? this.sockets.seatOf(match, socket) : null);
      return ok(match);
    });
  }

  private apply(players: Players, action: Action): Result<Match> {
    return this.withMatch((before, now) => {
      const limited = this.rates.limitAction(seatAmong(before, players), action, now);
      if (limited) return limited;
      if (action.type === "chat") return this.say(before, players, action, now);

      const result = act(rulesFor(before), before, actingPlayer(before, players), action, now);
      if (!result.ok || result.value === before) return result;
      const match = this.keeper.commit(result.value, seatAmong(result.value, players), now);
      this.closeSilent(match, now);
      if (action.type === "join") this.sockets.keepNewest(match, 1, LIMITS.socketsForSeat);
      return ok(match);
    });
  }

  private say(
    match: Match,
    players: Players,
    action: ActionOf<"chat">,
    now: number,
  ): Result<Match> {
    const seat = seatAmong(match, players);
    if (seat === null) return NOT_SEATED;
    const line = nextLine(this.store.chat(), match, seat, action, now);
    if (line) {
      this.store.addChatLine(line);
      this.news.tellChat(match, line);
    }
    return ok(match);
  }

  /** No timer looks for dead links, since one would bar hibernation. */
  private closeSilent(match: Match, now: number): void {
    for (const socket of this.sockets.ofPlayers(match)) {
      if (this.sockets.isSilent(socket, now)) this.webSocketClose(socket);
    }
  }
}

function isLargerThan(bytes: number, message: string | ArrayBuffer): boolean {
  if (typeof message !== "string") return message.byteLength > bytes;
  // No code unit takes more than three bytes, so a short text need not be encoded.
  return message.length * 3 > bytes && new TextEncoder().encode(message).byteLength > bytes;
}
