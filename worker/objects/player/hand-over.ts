import { LIMITS } from "#core/limits";
import type { HandOver } from "#core/match/hand-over";
import type { Removal, Report } from "#core/match/listing";
import { NO_ONE } from "#core/match/match";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { Alarm } from "../storage";
import type { Pusher } from "./pusher";
import type { PlayerRooms } from "./rooms";
import {
  BLANK,
  type Entry,
  type PlayerStore,
  type StoredHandOver,
  type StoredPlayer,
} from "./store";

/** The browser drives a hand-over. If it goes quiet for this long, the alarm does. */
const TAKE_OVER_AFTER_MS = 10_000;

/** What passes to an heir besides seats. */
export type Belongings = Pick<StoredPlayer, "name" | "blocks" | "subscriptions" | "away">;

export interface InheritedSeat {
  readonly matchId: string;
  readonly report: Report | Removal;
  readonly former: Entry | null;
}

/**
 * Hands every room and seat of one player to an heir, or to no one, a batch at a time. The lists are
 * the record of what is left: each leaves its list last, so whatever a kill cuts short is done again.
 */
export class HandOverRunner {
  private running: Promise<boolean> | null = null;
  /** Passed over until the rest are done. */
  private readonly failed = new Set<string>();

  constructor(
    private readonly env: Env,
    private readonly alarm: Alarm,
    private readonly store: PlayerStore,
    private readonly rooms: PlayerRooms,
    private readonly pusher: Pusher,
  ) {}

  get isUnderWay(): boolean {
    return this.store.player().handOver?.endedAt === null;
  }

  /** False if one is under way to an heir whom the asking browser does not hold. The first wins. */
  async begin(player: string, plan: HandOver): Promise<boolean> {
    const { handOver } = this.store.player();
    const current = handOver?.endedAt === null ? handOver : null;
    if (current && ![plan.to, ...plan.from].includes(current.to)) return false;
    const kept = current?.to === plan.to ? current.kept : [];
    this.store.updatePlayer({
      pad: null,
      isFreshHeir: false,
      handOver: { ...plan, player, kept, endedAt: null },
    });
    await this.arm();
    return true;
  }

  /** One batch. Says whether that was the last. */
  advance(): Promise<boolean> {
    this.running ??= this.runBatch().finally(() => (this.running = null));
    return this.running;
  }

  /** After the end, a place held `since` before it may still be reported. Any later one is another browser's own. */
  async arm(since = Infinity): Promise<void> {
    const { handOver } = this.store.player();
    if (!handOver) return;
    if (handOver.endedAt === null) await this.alarm.ringBy([Date.now() + TAKE_OVER_AFTER_MS]);
    else if (since <= handOver.endedAt) await this.alarm.ringBy([Date.now()]);
  }

  async ring(): Promise<void> {
    if (!(await this.advance())) await this.alarm.ringBy([Date.now()]);
  }

  private async runBatch(): Promise<boolean> {
    const plan = this.store.player().handOver;
    if (!plan) return true;
    if (plan.endedAt === null) await this.passBelongings(plan);
    // Rooms first, so that no tournament goes on making matches for the player.
    const rooms = this.nextRooms(plan);
    await this.passRooms(plan, rooms);
    const kept = await this.passSeats(
      plan,
      this.nextBatch(plan).slice(0, LIMITS.matchesInBatch - rooms.length),
    );

    // The browser may have named another heir meanwhile.
    const latest = this.store.player().handOver;
    if (latest?.to !== plan.to) return false;
    const handOver = { ...latest, kept: [...latest.kept, ...kept] };
    this.store.updatePlayer({ handOver });
    if (this.nextRooms(handOver).length + this.nextBatch(handOver).length > 0) return false;
    if (this.failed.size > 0) {
      this.failed.clear();
      throw new Error("Some matches or rooms could not be handed over.");
    }
    if (handOver.endedAt !== null) return true;
    this.store.updatePlayer({ ...BLANK, handOver: { ...handOver, endedAt: Date.now() } });
    return true;
  }

  private nextRooms({ endedAt }: StoredHandOver): string[] {
    const joined = this.rooms.joinedBy(endedAt ?? Number.MAX_SAFE_INTEGER);
    return joined.filter((id) => !this.failed.has(id)).slice(0, LIMITS.matchesInBatch);
  }

  private nextBatch({ kept, endedAt }: StoredHandOver): string[] {
    const except = [...kept, ...this.failed];
    const most = LIMITS.matchesInBatch;
    const held = this.store.heldBy(endedAt ?? Number.MAX_SAFE_INTEGER, except, most);
    if (endedAt !== null) return held;
    return [...new Set([...held, ...this.store.removed(except, most - held.length)])];
  }

  /** With every batch, since a block can follow its opponent to a new id meanwhile. */
  private async passBelongings({ player, to, isMerge }: StoredHandOver): Promise<void> {
    const { name, blocks, subscriptions, away } = this.store.player();
    if (to !== NO_ONE) {
      const belongings = { name, blocks, away, subscriptions: isMerge ? subscriptions : [] };
      await this.env.PLAYERS.getByName(to).inheritBelongings(to, belongings);
    }
    await this.pusher.release(player, isMerge ? to : NO_ONE);
  }

  private async passRooms(
    { from, to, isMerge }: StoredHandOver,
    batch: readonly string[],
  ): Promise<void> {
    const pass = (id: string) =>
      this.env.ROOMS.getByName(id)
        .handOver({ from, to, isMerge })
        .then(
          () => this.rooms.forget(id),
          (error) => this.noteFailure(id, error),
        );
    await Promise.all(batch.map(pass));
  }

  private noteFailure(id: string, error: unknown): void {
    logFailure("hand-over-failed", error);
    this.failed.add(id);
  }

  /** Returns the matches that stay with the player. */
  private async passSeats(plan: StoredHandOver, batch: readonly string[]): Promise<string[]> {
    const { player, from, to, isMerge } = plan;
    const answers = await Promise.all(
      batch.map(async (matchId) => {
        const former = this.store.entry(matchId);
        try {
          const match = this.env.MATCHES.getByName(matchId);
          return { matchId, former, ...(await match.handOver(player, { from, to, isMerge })) };
        } catch (error) {
          this.noteFailure(matchId, error);
          return [];
        }
      }),
    );
    const handed = answers.flat();
    const passed = handed.filter(({ isKept }) => !isKept);
    const seats = passed.flatMap(({ matchId, former, report }) =>
      report ? { matchId, former, report } : [],
    );
    if (seats.length > 0) await this.env.PLAYERS.getByName(to).inheritSeats(seats);
    for (const { matchId } of passed) this.store.forget(matchId);
    return handed.filter(({ isKept }) => isKept).map(({ matchId }) => matchId);
  }
}
