import { DurableObject } from "cloudflare:workers";
import type { ChatMessage } from "#core/match/chat";
import { type Continue, continuationOf, copyOf } from "#core/match/continuation";
import type { NewMatch } from "#core/match/create";
import type { HandOver } from "#core/match/hand-over";
import type { Report } from "#core/match/listing";
import { actingPlayer, NO_ONE, type Occupant, type Players, seatAmong } from "#core/match/match";
import type { PlayerNews } from "#core/match/player-news";
import type { PolledView } from "#core/match/protocol";
import type { Action, ContinuationRequest } from "#core/match/requests";
import type { RoomReport } from "#core/match/venue";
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
import { callerOf, send } from "../sockets";
import { Broadcaster } from "./broadcaster";
import { Downloads, type Rounds } from "./downloads";
import { type Handed, MatchHost } from "./host";
import { RoomSync } from "./room-sync";
import { SocketEvents } from "./socket-events";
import { type MatchCaller, MatchSockets, type Sight } from "./sockets";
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
  private readonly roomSync = new RoomSync(this.env, this.store);
  private readonly host = new MatchHost(
    this.ctx,
    this.env,
    this.store,
    this.sockets,
    this.broadcaster,
    this.roomSync,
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

  async view(players: readonly string[]): Promise<Result<View>> {
    return this.viewNow(players, await this.meet(players));
  }

  /**
   * A view for a reader with no socket, with what has happened `after` a revision. One who gives
   * their `sight` is at the board, where a live clock may be waiting for them, or has just left it.
   */
  async poll(
    players: readonly string[],
    sight: Sight | null,
    after = Infinity,
  ): Promise<Result<PolledView>> {
    const isMember = await this.meet(players);
    const match = this.store.load()?.match;
    const seat = match ? seatAmong(match, players) : null;
    if (seat !== null && sight) this.sockets.notePoll(seat, sight, Date.now());
    const view = this.viewNow(players, isMember);
    if (!view.ok) return view;
    if (seat !== null && sight && !sight.isHidden)
      this.host.noteLook(seat, { hasSeenBoard: true, readUpTo: sight.readUpTo }, Date.now());

    const { revision = 0, events: all = [] } = this.store.load()?.sync ?? {};
    const events = all.flatMap(({ revision: made, ...event }) => (made > after ? event : []));
    return ok({ ...view.value, revision, events });
  }

  async chat(
    players: readonly string[],
    before?: number,
  ): Promise<Result<{ chat: readonly ChatMessage[] }>> {
    await this.host.prepareFor(players);
    return this.host.withMatch((match) => {
      const seat = seatAmong(match, players);
      return seat === null
        ? NOT_SEATED
        : ok({ chat: this.broadcaster.chatFor(match, seat, before) });
    });
  }

  async round(number: number): Promise<Result<RoundView>> {
    await this.host.prepare();
    return this.host.withMatch(({ round: latest }) => {
      const round =
        number === latest.number ? roundViewOf(latest) : this.store.finishedRound(number);
      return round ? ok(round) : NO_SUCH_ROUND;
    });
  }

  async download(rounds: Rounds): Promise<Result<Download>> {
    await this.host.prepare();
    const now = Date.now();
    const match = this.host.matchAt(now);
    if (!match) return NO_SUCH_MATCH;
    return this.downloads.record(match, rounds, () =>
      this.broadcaster.viewFor(match, null, false, now),
    );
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
  async report(player: string): Promise<Report | null> {
    await this.host.prepare();
    return this.host.reportFor(player, Date.now());
  }

  /** For a player's own object, before it tries a push again. */
  pushFor(player: string) {
    return this.host.pushFor(player);
  }

  /** For a player's own object. */
  takeNews(news: PlayerNews): void {
    this.host.takeNews(news);
  }

  /** For the object of someone who has blocked this player. Empty unless they have a seat here. */
  nameOf(player: string): string {
    return this.store.load()?.match.seats.find((one) => one?.player === player)?.name ?? "";
  }

  /** For a player's own object, as it hands their seats over. */
  async handOver(player: string, plan: HandOver): Promise<Handed> {
    await this.host.prepare();
    return this.host.handOver(player, plan, Date.now());
  }

  /** For its room, before that settles a tournament's game without it. */
  async roomReport(): Promise<RoomReport | null> {
    await this.host.prepare();
    this.host.matchAt(Date.now());
    return this.roomSync.reportOf();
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

  async planContinuation(
    players: Players,
    request: ContinuationRequest,
  ): Promise<Result<ContinuationPlan>> {
    await this.host.prepare();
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

  override async fetch(request: Request): Promise<Response> {
    const caller = callerOf<MatchCaller>(request);
    return this.socketEvents.open({ ...caller, isMember: await this.meet(caller.players) });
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
    return this.host.ring();
  }

  /** Finds out what this reader may be shown, and says whether they belong to the match's room. */
  private async meet(players: readonly string[]): Promise<boolean> {
    const [isMember] = await Promise.all([
      this.roomSync.hasMember(players),
      this.host.prepareFor(players),
    ]);
    return isMember;
  }

  private viewNow(players: readonly string[], isMember: boolean): Result<View> {
    return this.host.withMatch((match, now) => {
      this.socketEvents.closeSilent(match, now);
      const seat = seatAmong(match, players);
      this.host.repeatDelivery(seat, now);
      return ok(this.broadcaster.viewFor(match, seat, isMember, now));
    });
  }

  /** A player who has just sat down may be away. Their object says so in its reply to the first report. */
  private async firstView(players: readonly string[]): Promise<Result<View>> {
    await this.host.replyFrom(players);
    return this.view(players);
  }
}
