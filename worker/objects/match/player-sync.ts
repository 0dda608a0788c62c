import { type Change, isPrivate, type MatchEvent } from "#core/match/change";
import { deadlineOf } from "#core/match/clock";
import { type Removal, type Reply, type Report, reportOf } from "#core/match/listing";
import { inviteeOf, type Match, NO_ONE, seatOf, seatToMove } from "#core/match/match";
import { firstReminderOf, type Notice, noticeAfter, noticeAt } from "#core/match/notices";
import { summariesOf } from "#core/match/protocol";
import { isLiveClockRunning, isOverdue } from "#core/match/time";
import { SEATS, Seat, withSeat } from "#core/sides";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { RoomSync } from "./room-sync";
import { LOOKING_FOR_MS, type MatchSockets } from "./sockets";
import type { MatchStore, PendingSync, StoredMatch } from "./store";
import { type Shown, unseenAfter, unseenAfterLook } from "./unseen";

/** By then a player who only seemed to be looking has been found out. */
export const CHECK_AFTER_MS = LOOKING_FOR_MS + 5000;
const LONGEST_RETRY_MS = 6 * 60 * 60_000;
const EVENTS_KEPT = 12;

/** The players whose lists should have this match. */
const followersOf = (match: Match): string[] =>
  [...match.seats, inviteeOf(match)].flatMap((occupant) =>
    occupant && occupant.player !== NO_ONE ? occupant.player : [],
  );

export const removalOf = ({ sync }: StoredMatch): Removal => ({
  revision: sync.revision,
  listing: null,
});

/** Those whose lists an event may take the match out of. */
function leaversOf({ type }: MatchEvent, { seats, invited, barred }: Match): string[] {
  if (type === "unseated") return barred.slice(-1);
  const endsInvitation = type === "joined" || type === "refused" || (type === "ended" && !seats[1]);
  return endsInvitation && invited ? [invited.player] : [];
}

/**
 * Tells the players' objects about the match, for their lists and for push, and with them any room.
 * Play never waits for it. Instead of noting each delivery, which would be one more row for every
 * move, the alarm repeats it after each change, and again until it succeeds. Repeats are ignored.
 */
export class PlayerSync {
  private readonly latest = new Map<string, Promise<void>>();
  private latestForRoom?: Promise<void>;

  constructor(
    private readonly players: Env["PLAYERS"],
    private readonly store: MatchStore,
    private readonly sockets: MatchSockets,
    private readonly roomSync: RoomSync,
    private readonly onReply: (player: string, reply: Reply) => void,
  ) {}

  /** To be stored in the same write as the change. */
  pendingAfter(change: Change, sync: PendingSync, now: number): PendingSync {
    const { match, events } = change;
    const noticeFor = (seat: Seat) => noticeAfter(change, seat, sync.notices[seat], now);
    const leavers = [...sync.dropped, ...events.flatMap((event) => leaversOf(event, match))];
    const revision = sync.revision + 1;
    const told = summariesOf(events.filter((event) => !isPrivate(event) && event.type !== "said"));
    return {
      revision,
      isLive: this.areBothLooking(match, now),
      notices: [noticeFor(Seat.Host), noticeFor(Seat.Guest)],
      dropped: [...new Set(leavers)].filter((player) => !followersOf(match).includes(player)),
      ...unseenAfter(change, sync, this.sockets, now),
      lookedAt: sync.lookedAt,
      hasSockets: this.hasSockets(match),
      events: [...(sync.events ?? []), ...told.map((one) => ({ ...one, revision }))].slice(
        -EVENTS_KEPT,
      ),
    };
  }

  /** Takes note that a seat had the match in view at this time, and says whether its list must hear. */
  noteLook(seat: Seat, shown: Shown, at: number): boolean {
    const stored = this.store.load();
    if (!stored) return false;
    const { match } = stored;
    let { sync } = stored;
    const reminder = seatToMove(match.round) === seat ? firstReminderOf(match) : null;
    if (reminder !== null && at > reminder && (sync.lookedAt ?? 0) <= reminder)
      sync = { ...sync, lookedAt: at };
    const unseen = unseenAfterLook(sync, seat, shown, () => this.store.chat());
    if (unseen) sync = { ...sync, ...unseen, revision: sync.revision + 1 };
    if (sync !== stored.sync) this.store.saveSync(sync);
    return unseen !== null && !sync.isLive;
  }

  /** Takes note that players may have come or gone, and says whether there is now news. */
  notePresence(now: number, hasSeen: Seat | null): boolean {
    const stored = this.store.load();
    if (!stored) return false;
    let { sync } = stored;
    const hasGoneQuiet = sync.isLive && !this.areBothLooking(stored.match, now);
    if (hasGoneQuiet) sync = { ...sync, isLive: false, revision: sync.revision + 1 };
    if (hasSeen !== null && sync.notices[hasSeen]) {
      sync = { ...sync, notices: withSeat(sync.notices, hasSeen, null) };
    }
    const hasSockets = this.hasSockets(stored.match);
    if (hasSockets !== sync.hasSockets) sync = { ...sync, hasSockets };
    if (sync !== stored.sync) this.store.saveSync(sync);
    return hasGoneQuiet;
  }

  /** Says whether everyone was told. With `isGone`, they are told to forget the match. */
  async deliver(isGone = false): Promise<boolean> {
    const stored = this.store.load();
    if (!stored) return true;
    const { match, sync } = stored;
    this.latestForRoom = this.roomSync.report(isGone);
    const deliveries = await Promise.allSettled([
      this.latestForRoom,
      ...[...followersOf(match), ...sync.dropped].map((player) => {
        const report = (!isGone && reportOf(match, player, sync)) || removalOf(stored);
        const telling = this.tell(player, stored, report);
        this.latest.set(player, telling);
        return telling;
      }),
    ]);
    const failures = deliveries.filter((delivery) => delivery.status === "rejected");
    for (const { reason } of failures) logFailure("delivery-failed", reason);
    return failures.length === 0;
  }

  repliesFrom(players: readonly string[]): Promise<unknown> {
    return Promise.allSettled([
      this.latestForRoom,
      ...players.map((player) => this.latest.get(player)),
    ]);
  }

  /** When the alarm should deliver again, given how the last delivery went. */
  nextDeliveries({ match, sync }: StoredMatch, wasDelivered: boolean, now: number): number[] {
    const notices = SEATS.map((seat) =>
      noticeAt(match, seat, sync.notices[seat], now, sync.lookedAt),
    );
    const checks = SEATS.flatMap((seat) => {
      const notice = notices[seat];
      const isInDoubt = notice && this.sockets.lookedAt(match, seat) <= notice.at;
      return isInDoubt && notice.at + CHECK_AFTER_MS > now ? notice.at + CHECK_AFTER_MS : [];
    });
    // A deadline that is still unjudged waits for a player's object too.
    const unjudged = isOverdue(match, now) ? deadlineOf(match) : null;
    if (wasDelivered && unjudged === null) return checks;
    // Waiting as long again as the news is old backs off with no counter to store.
    const age =
      now - Math.max(match.changedAt, unjudged ?? 0, ...notices.map((one) => one?.at ?? 0));
    return [...checks, now + Math.min(Math.max(age, CHECK_AFTER_MS), LONGEST_RETRY_MS)];
  }

  /** Whether a push is being held back from a player who may only seem to be looking. */
  isHoldingBack(stored: StoredMatch): boolean {
    return SEATS.some((seat) => {
      const player = stored.match.seats[seat]?.player ?? NO_ONE;
      return stored.sync.notices[seat] && !this.toPush(stored, player);
    });
  }

  /** Nothing for a player who is looking, or has looked since. */
  toPush({ match, sync }: StoredMatch, player: string): Notice | null {
    const seat = seatOf(match, player);
    if (seat === null) {
      return inviteeOf(match)?.player === player ? { kind: "invited", at: match.createdAt } : null;
    }
    const now = Date.now();
    const notice = noticeAt(match, seat, sync.notices[seat], now, sync.lookedAt);
    const lookedAt = this.sockets.lookedAt(match, seat);
    return notice && lookedAt <= notice.at && now - lookedAt > LOOKING_FOR_MS ? notice : null;
  }

  private async tell(player: string, stored: StoredMatch, report: Report | Removal): Promise<void> {
    const notice = this.toPush(stored, player);
    const reply = await this.players
      .getByName(player)
      .hear(player, stored.match.id, report, notice);
    this.forget(player, stored.sync);
    this.onReply(player, reply);
  }

  private forget(told: string, asOf: PendingSync): void {
    const sync = asOf.dropped.includes(told) && this.store.load()?.sync;
    if (!sync) return;
    const dropped = sync.dropped.filter((player) => player !== told);
    this.store.saveSync({ ...sync, dropped });
  }

  private hasSockets(match: Match): true | undefined {
    const isWatched =
      isLiveClockRunning(match) && SEATS.some((seat) => this.sockets.isOnline(match, seat));
    return isWatched || undefined;
  }

  private areBothLooking(match: Match, now: number): boolean {
    return SEATS.every((seat) => this.sockets.isLooking(match, seat, now));
  }
}
