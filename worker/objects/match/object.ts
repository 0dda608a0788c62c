import { DurableObject } from "cloudflare:workers";
import { type Continue, continuationOf, copyOf } from "#core/match/continuation";
import type { NewMatch } from "#core/match/create";
import type { HandOver } from "#core/match/hand-over";
import type { Report } from "#core/match/listing";
import { actingPlayer, NO_ONE, type Occupant, type Players, seatAmong } from "#core/match/match";
import type { AwayNews } from "#core/match/more-time";
import type { Action, ContinuationRequest } from "#core/match/requests";
import { type RoundView, roundViewOf, type View } from "#core/match/view";

import {
  NO_SUCH_MATCH,
  NO_SUCH_ROUND,
  NOT_SEATED,
  notAllowed,
  OPPONENT_ERASED,
  ok,
  type Result,
} from "#core/refusal";
import { badField } from "#core/schema";
import { other } from "#core/sides";
import type { Env } from "../bindings";
import type { Download } from "../files";
import { send } from "../sockets";
import { Broadcaster } from "./broadcaster";
import { Downloads, type Rounds } from "./downloads";
import { type Handed, MatchHost } from "./host";
import { SocketEvents } from "./socket-events";
import { MatchSockets } from "./sockets";
import { MatchStore } from "./store";

export interface ContinuationPlan {
  readonly plan: Omit<NewMatch, "id">;
  /** For the two players, who have one between them. No one else can work out the `seed`. */
  readonly shared: (Pick<View, "turn" | "continuedAs"> & { readonly seed: string }) | null;
}

/** One for each match, named by its id. Its methods are what the Worker and the platform call. */
export class MatchObject extends DurableObject<Env> {
  private readonly store = new MatchStore(this.ctx.storage);
  private readonly sockets = new MatchSockets(this.ctx);
  private readonly broadcaster = new Broadcaster(this.sockets, this.store);
  private readonly host = new MatchHost(
    this.ctx,
    this.env,
    this.store,
    this.sockets,
    this.broadcaster,
  );
  private readonly socketEvents = new SocketEvents(
    this.store,
    this.sockets,
    this.broadcaster,
    this.host,
  );
  private readonly downloads = new Downloads(this.env, this.store);

  async create(plan: NewMatch): Promise<Result<View>> {
    return this.host.create(plan, Date.now()) ?? this.firstView([plan.host.player]);
  }

  view(players: readonly string[]): Result<View> {
    return this.host.withMatch((match, now) => {
      this.socketEvents.closeSilent(match, now);
      const seat = seatAmong(match, players);
      this.host.repeatDelivery(seat, now);
      return ok(this.broadcaster.viewFor(match, seat, now));
    });
  }

  /** A view for a reader who is at the board, for whom a live clock may be waiting. */
  poll(players: readonly string[]): Result<View> {
    const match = this.store.load()?.match;
    const seat = match ? seatAmong(match, players) : null;
    if (seat !== null) {
      this.sockets.notePoll(seat, Date.now());
      this.host.noteLook(seat, Date.now());
    }
    return this.view(players);
  }

  round(number: number): Result<RoundView> {
    return this.host.withMatch(({ round: latest }) => {
      const round =
        number === latest.number ? roundViewOf(latest) : this.store.finishedRound(number);
      return round ? ok(round) : NO_SUCH_ROUND;
    });
  }

  async download(rounds: Rounds): Promise<Result<Download>> {
    const now = Date.now();
    const match = this.host.matchAt(now);
    if (!match) return NO_SUCH_MATCH;
    return this.downloads.record(match, rounds, () => this.broadcaster.viewFor(match, null, now));
  }

  async act(players: Players, action: Action): Promise<Result<View>> {
    const applied = await this.host.act(players, action, Date.now());
    if (!applied.ok) return applied;
    return action.type === "join" ? this.firstView(players) : this.view(players);
  }

  async picture(): Promise<Result<Uint8Array>> {
    const match = this.host.matchAt(Date.now());
    return match ? this.downloads.picture(match) : NO_SUCH_MATCH;
  }

  /** For a player's own object. Null if the match has no place in their list. */
  report(player: string): Report | null {
    return this.host.reportFor(player, Date.now());
  }

  /** For a player's own object, before it tries a push again. */
  hasNewsFor(player: string): boolean {
    return this.host.hasNewsFor(player);
  }

  /** For a player's own object. */
  noteAway(news: AwayNews): void {
    this.host.noteAway(news);
  }

  /** For a player's own object, as it hands their seats over. */
  handOver(player: string, plan: HandOver): Promise<Handed> {
    return this.host.handOver(player, plan, Date.now());
  }

  /** For its room, which has no more use for it. */
  callOff(): void {
    this.host.apply("call-off", Date.now());
  }

  /** The caller's opponent, to be invited as of now, and the caller as that opponent knows them. */
  friendOf(players: Players): Result<{ friend: Occupant; own: Occupant }> {
    return this.host.withMatch((match, now) => {
      const seat = seatAmong(match, players);
      if (seat === null) return NOT_SEATED;
      const [own, friend] = [match.seats[seat], match.seats[other(seat)]];
      if (!own || !friend) return notAllowed("no-friend", "No one has joined that match.");
      if (friend.player === NO_ONE) return OPPONENT_ERASED;
      return ok({ friend: { player: friend.player, name: friend.name, since: now }, own });
    });
  }

  /** The friend may still be at this match's page. */
  tellOfInvitation(players: Players, id: string): void {
    const match = this.store.load()?.match;
    const seat = match ? seatAmong(match, players) : null;
    if (!match || seat === null) return;
    send(this.sockets.of(match, other(seat)), { type: "invitation", id });
  }

  planContinuation(players: Players, request: ContinuationRequest): Result<ContinuationPlan> {
    return this.host.withMatch((match, now) => {
      const own = seatAmong(match, players);
      const seat = own ?? request.seat;
      if (seat === undefined) return badField("seat", "is missing");
      const name = request.name ?? match.seats[seat]?.name ?? "";
      const plan = {
        ...(own === null ? copyOf(match, seat) : continuationOf(match, seat, now)),
        host: { player: actingPlayer(match, players), name },
        language: request.language ?? match.language,
      };
      const { turn, continuedAs, seats } = match;
      const seed = [match.id, turn, ...seats.map((occupant) => occupant?.player)].join(" ");
      return ok({ plan, shared: own === null ? null : { turn, continuedAs, seed } });
    });
  }

  /** Only a seated player can make the match point to another. */
  pointTo(players: Players, continuation: Omit<Continue, "type">): void {
    void this.host.act(players, { type: "continue", ...continuation }, Date.now());
  }

  override fetch(request: Request): Response {
    return this.socketEvents.open(request);
  }

  override webSocketMessage(
    socket: WebSocket,
    message: string | ArrayBuffer,
  ): Promise<void> | void {
    return this.socketEvents.message(socket, message);
  }

  override webSocketClose(socket: WebSocket): void {
    this.socketEvents.close(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.socketEvents.close(socket);
  }

  override alarm(): Promise<void> {
    return this.host.ring(Date.now());
  }

  /** A player who has just sat down may be away. Their object says so in its reply to the first report. */
  private async firstView(players: readonly string[]): Promise<Result<View>> {
    await this.host.replyFrom(players);
    return this.view(players);
  }
}
