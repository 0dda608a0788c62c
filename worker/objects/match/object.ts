import { DurableObject } from "cloudflare:workers";
import type { GameRecord } from "#core/games/record";
import { continuationOf, type NewMatch } from "#core/match/create";
import type { Report } from "#core/match/listing";
import { type Occupant, type Players, type Round, seatAmong } from "#core/match/match";
import type { Action, ContinuationRequest } from "#core/match/requests";
import { type RoundView, recordOf, roundViewOf, type View } from "#core/match/view";
import { readWholeFile } from "#core/records/read";
import { fileNameOf, type GameFile, writeGames } from "#core/records/write";
import {
  NO_SUCH_MATCH,
  NO_SUCH_ROUND,
  NOT_SEATED,
  notAllowed,
  ok,
  type Result,
} from "#core/refusal";
import { badField } from "#core/schema";
import { other } from "#core/sides";
import { boardPicture } from "../../preview/picture";
import type { Env } from "../bindings";
import { Broadcaster } from "./broadcaster";
import { MatchHost } from "./host";
import { SocketEvents } from "./socket-events";
import { MatchSockets, send } from "./sockets";
import { MatchStore } from "./store";

export type Rounds = number | "latest" | "all";

interface Download extends GameFile {
  readonly fileName: string;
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
  private drawn?: { readonly round: Round; readonly png: Uint8Array };

  create(plan: NewMatch): Result<View> {
    return this.host.create(plan, Date.now()) ?? this.view([plan.host.player]);
  }

  view(players: readonly string[]): Result<View> {
    return this.host.withMatch((match, now) => {
      this.socketEvents.closeSilent(match, now);
      return ok(this.broadcaster.viewFor(match, seatAmong(match, players), now));
    });
  }

  round(number: number): Result<RoundView> {
    return this.host.withMatch(({ round: latest }) => {
      const round =
        number === latest.number ? roundViewOf(latest) : this.store.finishedRound(number);
      return round ? ok(round) : NO_SUCH_ROUND;
    });
  }

  /** Written here, since naming each move takes a replay. */
  download(rounds: Rounds): Result<Download> {
    return this.host.withMatch((match, now) =>
      downloadOf(this.broadcaster.viewFor(match, null, now), rounds, this.store),
    );
  }

  /** No part of this match: an object has the time for a long replay, and the Worker has not. */
  readFile(bytes: ArrayBuffer): Result<GameRecord[]> {
    return readWholeFile(new Uint8Array(bytes));
  }

  act(players: Players, action: Action): Result<View> {
    const applied = this.host.act(players, action, Date.now());
    return applied.ok ? this.view(players) : applied;
  }

  /** Drawn here, since an isolate's first picture takes longer than the Worker is allowed. */
  picture(): Result<Uint8Array> {
    const match = this.host.matchAt(Date.now());
    if (!match) return NO_SUCH_MATCH;
    if (this.drawn?.round !== match.round) {
      this.drawn = { round: match.round, png: boardPicture(match) };
    }
    return ok(this.drawn.png);
  }

  /** For a player's own object. Null if the match has no place in their list. */
  report(player: string): Report | null {
    return this.host.reportFor(player, Date.now());
  }

  /** For a player's own object, before it tries a push again. */
  hasNewsFor(player: string): boolean {
    return this.host.hasNewsFor(player);
  }

  /** The caller's opponent, and the name that the caller has here. */
  friendOf(players: Players): Result<{ friend: Occupant; ownName: string }> {
    return this.host.withMatch((match) => {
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
    if (!match || seat === null) return;
    send(this.sockets.of(match, other(seat)), { type: "invitation", id });
  }

  planContinuation(players: Players, request: ContinuationRequest): Result<Omit<NewMatch, "id">> {
    return this.host.withMatch((match) => {
      const own = seatAmong(match, players);
      const seat = own ?? request.seat;
      if (seat === undefined) return badField("seat", "is missing");
      const name = request.name ?? match.seats[seat]?.name ?? "";
      return ok({
        ...continuationOf(match, seat, own !== null),
        host: { player: players[0], name },
        language: request.language ?? match.language,
      });
    });
  }

  /** Only a seated player can make the match point to another. */
  pointTo(players: Players, continuedAs: string): void {
    this.host.act(players, { type: "continue", continuedAs }, Date.now());
  }

  override fetch(request: Request): Response {
    return this.socketEvents.open(request);
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.socketEvents.message(socket, message);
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
}

function downloadOf(view: View, rounds: Rounds, store: MatchStore): Result<Download> {
  if (rounds === "all") {
    const series = [...store.finishedRounds(), view];
    return fileOf(series.map((round, index) => recordOf(view, index + 1, round)));
  }
  const number = rounds === "latest" ? view.round : rounds;
  const round = number === view.round ? view : store.finishedRound(number);
  return round ? fileOf([recordOf(view, number, round)]) : NO_SUCH_ROUND;
}

const fileOf = (records: readonly GameRecord[]) =>
  ok({ ...writeGames(records), fileName: fileNameOf(records) });
