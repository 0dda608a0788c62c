import { LIMITS } from "#core/limits";
import type { Change, MatchEvent } from "#core/match/change";
import { type Removal, type Reply, type Report, reportOf } from "#core/match/listing";
import { inviteeOf, type Match, NO_ONE, seatOf, seatToMove } from "#core/match/match";
import { type Notice, noticeAfter, noticeAt, reminderTimesOf } from "#core/match/notices";
import { SEATS, Seat, withSeat } from "#core/sides";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { RoomSync } from "./room-sync";
import { LOOKING_FOR_MS, type MatchSockets } from "./sockets";
import type { MatchStore, PendingSync, StoredMatch } from "./store";

/** By then a player who only seemed to be looking has been found out. */
export const CHECK_AFTER_MS = LOOKING_FOR_MS + 5000;
const LONGEST_RETRY_MS = 6 * 60 * 60_000;

/** The players whose lists should have this match. */
const followersOf = (match: Match): string[] =>
  [...match.seats, inviteeOf(match)].flatMap((occupant) =>
    occupant && occupant.player !== NO_ONE ? occupant.player : [],
  );

export const removalOf = ({ match, sync }: StoredMatch): Removal => ({
  revision: sync.revision,
  listing: null,
  isRefused: match.isRefused,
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
    return {
      revision: sync.revision + 1,
      isLive: this.areBothLooking(match, now),
      notices: [noticeFor(Seat.Host), noticeFor(Seat.Guest)],
      dropped: [...new Set(leavers)].filter((player) => !followersOf(match).includes(player)),
      unread: this.unreadAfter(change, sync, now),
      lookedAt: sync.lookedAt,
    };
  }

  /** Undefined while there are none, as in nearly every move. */
  unreadAfter(
    { match, events }: Change,
    { unread }: PendingSync,
    now: number,
  ): PendingSync["unread"] {
    const countFor = (seat: Seat) =>
      events.reduce((count, { type, by, isPlanned }) => {
        if ((by === seat && !isPlanned) || type === "unseated" || type === "erased") return 0;
        const isMissed =
          type === "said" && match.seats[seat] && !this.sockets.isLooking(match, seat, now);
        return isMissed ? Math.min(count + 1, LIMITS.chatMessages) : count;
      }, unread?.[seat] ?? 0);
    const counts = [countFor(Seat.Host), countFor(Seat.Guest)] as const;
    return counts[0] + counts[1] > 0 ? counts : undefined;
  }

  /** Takes note that a seat had the match in view at this time, and says whether that is news for its list. */
  noteLook(seat: Seat, at: number): boolean {
    const stored = this.store.load();
    if (!stored) return false;
    const { match } = stored;
    let { sync } = stored;
    const [first = Infinity, last] = reminderTimesOf(match, sync.lookedAt);
    if (seatToMove(match.round) === seat && last && at > first) sync = { ...sync, lookedAt: at };
    const { unread } = sync;
    const hasRead = unread !== undefined && unread[seat] > 0;
    if (hasRead) sync = { ...sync, unread: withSeat(unread, seat, 0), revision: sync.revision + 1 };
    if (sync !== stored.sync) this.store.saveSync(sync);
    return hasRead;
  }

  /** Takes note that players may have stopped looking, and says whether there is now news. */
  noteLeaving(now: number, hasSeen: Seat | null): boolean {
    const stored = this.store.load();
    if (!stored) return false;
    let { sync } = stored;
    const hasGoneQuiet = sync.isLive && !this.areBothLooking(stored.match, now);
    if (hasGoneQuiet) sync = { ...sync, isLive: false, revision: sync.revision + 1 };
    if (hasSeen !== null && sync.notices[hasSeen]) {
      sync = { ...sync, notices: withSeat(sync.notices, hasSeen, null) };
    }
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
    const checks = SEATS.flatMap((seat) => {
      const notice = noticeAt(match, seat, sync.notices[seat], now, sync.lookedAt);
      const isInDoubt = notice && this.sockets.lookedAt(match, seat) <= notice.at;
      return isInDoubt && notice.at + CHECK_AFTER_MS > now ? notice.at + CHECK_AFTER_MS : [];
    });
    // Waiting as long again as the match has been quiet backs off with no counter to store.
    const wait = Math.min(Math.max(now - match.changedAt, CHECK_AFTER_MS), LONGEST_RETRY_MS);
    return wasDelivered ? checks : [...checks, now + wait];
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

  private areBothLooking(match: Match, now: number): boolean {
    return SEATS.every((seat) => this.sockets.isLooking(match, seat, now));
  }
}
