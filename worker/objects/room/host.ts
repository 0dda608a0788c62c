import { NO_SUCH_ROOM, ok, type Result } from "#core/refusal";
import { createRoom, expiryOf, type NewRoom } from "#core/room/members";
import type { Room } from "#core/room/room";
import { type RoomInput, type RoomSurroundings, step } from "#core/room/step";
import { openPairingsOf } from "#core/room/tournament";
import { logFailure } from "../../log";
import { newId } from "../../tokens";
import type { Env } from "../bindings";
import { Alarm } from "../storage";
import { countErrands, runErrands } from "./errands";
import type { RoomSockets } from "./sockets";
import type { RoomStore } from "./store";

/** The request that made an errand runs it. If that is cut short, the alarm does. */
const TAKE_OVER_AFTER_MS = 10_000;
const LONGEST_RETRY_MS = 6 * 60 * 60_000;

/** Runs the room's step: store, send, arm the alarm, with no `await` between. Then its errands. */
export class RoomHost {
  private readonly alarm: Alarm;
  private errands: Promise<unknown> = Promise.resolve();
  private readonly surroundings: RoomSurroundings = {
    archived: (matchId) => this.store.archived(matchId),
    newMatchId: newId,
  };

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Env,
    private readonly store: RoomStore,
    private readonly sockets: RoomSockets,
  ) {
    this.alarm = new Alarm(ctx.storage);
  }

  /** A repeated request names the same id. */
  create(plan: NewRoom, now: number): void {
    if (!this.store.load()) this.store.create(createRoom(plan, now));
    this.arm(now);
  }

  apply(input: RoomInput, now: number): Result<Room> {
    const room = this.store.load();
    if (!room) return NO_SUCH_ROOM;
    this.sockets.sweep(room, now);
    const next = step(room, input, now, this.surroundings);
    if (next.events.length > 0) {
      this.store.save(next);
      this.sockets.tellChange(next);
      if (next.room.isDeleted) this.sockets.closeAll();
    }
    // Also when nothing has changed, since the platform drops an alarm that keeps failing.
    this.arm(now);
    return next.refused ?? ok(next.room);
  }

  /**
   * For an input that may end a tournament, or withdraw an entrant. Neither can be undone, and a
   * result's report may still be on its way, so the games that it would settle are asked first.
   */
  async applyAfterResults(input: RoomInput): Promise<Result<Room>> {
    const room = this.store.load();
    const open = room ? openPairingsOf(room) : [];
    if (room && open.length > 0) {
      const left = openPairingsOf(step(room, input, Date.now(), this.surroundings).room);
      const settled = open.filter((pairing) => !left.includes(pairing));
      if (settled.length > 0) await Promise.all(settled.map(({ id }) => this.askForReport(id)));
    }
    return this.apply(input, Date.now());
  }

  withRoom<Value>(use: (room: Room, now: number) => Result<Value>): Result<Value> {
    const now = Date.now();
    const read = this.apply("time", now);
    if (!read.ok) return read;
    return read.value.isDeleted ? NO_SUCH_ROOM : use(read.value, now);
  }

  /** One batch, after any that is under way. */
  runErrands(): Promise<void> {
    const batch = this.errands.then(() => this.runBatch());
    this.errands = batch.catch(() => {});
    return batch;
  }

  async ring(now: number): Promise<void> {
    this.alarm.noteRinging();
    this.apply("time", now);
    await this.runErrands();
  }

  /** A match that cannot answer must not keep a tournament from ending. */
  private async askForReport(matchId: string): Promise<void> {
    try {
      const report = await this.env.MATCHES.getByName(matchId).roomReport();
      if (report) this.apply(report, Date.now());
    } catch (error) {
      logFailure("report-failed", error);
    }
  }

  private async runBatch(): Promise<void> {
    const room = this.store.load();
    if (!room) return;
    const due = countErrands(room, Date.now());
    if (due > 0) this.apply(await runErrands(this.env, room, Date.now()), Date.now());

    const now = Date.now();
    const after = this.store.load() ?? room;
    const left = countErrands(after, now);
    if (left === 0 && after.isDeleted) {
      await this.alarm.moveTo([]);
      await this.store.erase();
    } else if (left > 0) {
      // Waiting as long again as the room has been quiet backs off with no counter to store.
      const wait = Math.min(Math.max(now - after.changedAt, TAKE_OVER_AFTER_MS), LONGEST_RETRY_MS);
      await this.alarm.moveTo([left < due ? now : now + wait]);
    }
  }

  private arm(now: number): void {
    const room = this.store.load();
    if (!room) return;
    const hasWork = room.isDeleted || countErrands(room, now) > 0;
    const times = [hasWork ? now + TAKE_OVER_AFTER_MS : expiryOf(room)];
    if (!this.alarm.ringsBy(times)) this.ctx.waitUntil(this.alarm.ringBy(times));
  }
}
