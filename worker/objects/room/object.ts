import { DurableObject } from "cloudflare:workers";
import type { HandOver } from "#core/match/hand-over";
import type { MemberId, Players } from "#core/match/match";
import type { Admission } from "#core/match/seats";
import type { RoomReport } from "#core/match/venue";
import { ok, type Result, refuse } from "#core/refusal";
import { type Challenge, challengeOf } from "#core/room/matches";
import type { NewRoom } from "#core/room/members";
import type { RoomAction } from "#core/room/requests";
import { isPresent, type Member, presentAmong, presentIn } from "#core/room/room";
import { type RoomView, viewOf } from "#core/room/view";
import type { Env } from "../bindings";
import { callerOf, send, socketResponse } from "../sockets";
import { RoomHost } from "./host";
import { type RoomCaller, RoomSockets } from "./sockets";
import { RoomStore } from "./store";

const ONLY_NEWS = refuse("bad-request", "A room's socket only brings news. Post actions instead.");

/** One for each room, named by its id. Its methods are what the Worker, other objects and the platform call. */
export class RoomObject extends DurableObject<Env> {
  private readonly store = new RoomStore(this.ctx.storage);
  private readonly sockets = new RoomSockets(this.ctx);
  private readonly host = new RoomHost(this.ctx, this.env, this.store, this.sockets);

  create(plan: NewRoom): Promise<Result<RoomView>> {
    this.host.create(plan, Date.now());
    return this.viewAfterErrands([plan.maker.player]);
  }

  view(players: readonly string[]): Result<RoomView> {
    return this.host.withRoom((room) => ok(viewOf(room, players, this.sockets.attendance(room))));
  }

  async viewAfterErrands(players: readonly string[]): Promise<Result<RoomView>> {
    await this.host.runErrands();
    return this.view(players);
  }

  async act(players: Players, action: RoomAction): Promise<Result<RoomView>> {
    const acted = await this.host.applyAfterResults({ players, action });
    if (!acted.ok) return acted;
    const after = await this.viewAfterErrands(players);
    // Whoever ends a room is given its last view.
    return acted.value.isDeleted ? ok(viewOf(acted.value, players, {})) : after;
  }

  planChallenge(players: Players, opponent: MemberId | null): Result<Challenge> {
    return this.host.withRoom((room, now) => challengeOf(room, players, opponent, now));
  }

  /** With their players' ids, which must not leave the server. */
  members(): Result<Member[]> {
    return this.host.withRoom((room) => ok(presentIn(room)));
  }

  /** For a match, which one of these players wants to join or read. Null if none of them is a member. */
  admit(players: readonly string[], host: MemberId): (Admission & { player: string }) | null {
    const room = this.store.load();
    const member = room && presentAmong(room, players);
    if (!member) return null;
    const { id, name, player } = member;
    return { member: id, name, player, isUnwanted: !isPresent(room, host) };
  }

  /** A match's word on itself. */
  hear(report: RoomReport): void {
    this.host.apply(report, Date.now());
  }

  /** For a player's own object. The heir's is told from here. */
  async handOver(plan: HandOver): Promise<void> {
    this.sockets.closeLosers(plan);
    await this.host.applyAfterResults(plan);
    await this.host.runErrands();
  }

  override fetch(request: Request): Response {
    const caller = callerOf<RoomCaller>(request);
    return socketResponse(
      this.host.withRoom((room, now) => this.sockets.accept(room, caller, now)),
    );
  }

  override webSocketMessage(socket: WebSocket): void {
    send([socket], { type: "error", error: ONLY_NEWS.error });
  }

  override webSocketClose(socket: WebSocket): void {
    this.sockets.noteClosing(this.store.load(), socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.host.ring(Date.now());
  }
}
