import type { Change, MatchEvent } from "#core/match/change";
import { type Removal, reportOf } from "#core/match/listing";
import { inviteeOf, type Match, NO_ONE, seatOf } from "#core/match/match";
import { type Notice, noticeAfter, noticeAt } from "#core/match/notices";
import { SEATS, Seat, withSeat } from "#core/sides";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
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
 * Tells the players' objects about the match, for their lists and for push. Play never waits for
 * it. Instead of noting each delivery, which would be one more row for every move, the alarm
 * repeats it after each change, and again until it succeeds. The players' objects ignore repeats.
 */
export class PlayerSync {
  constructor(
    private readonly players: Env["PLAYERS"],
    private readonly store: MatchStore,
    private readonly sockets: MatchSockets,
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
    };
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
    const deliveries = await Promise.allSettled(
      [...followersOf(match), ...sync.dropped].map(async (player) => {
        const report = (!isGone && reportOf(match, player, sync)) || removalOf(stored);
        await this.players
          .getByName(player)
          .hear(player, match.id, report, this.toPush(stored, player));
        this.forget(player, sync);
      }),
    );
    const failures = deliveries.filter((delivery) => delivery.status === "rejected");
    for (const { reason } of failures) logFailure("delivery-failed", reason);
    return failures.length === 0;
  }

  /** When the alarm should deliver again, given how the last delivery went. */
  nextDeliveries({ match, sync }: StoredMatch, wasDelivered: boolean, now: number): number[] {
    const checks = SEATS.flatMap((seat) => {
      const notice = noticeAt(match, seat, sync.notices[seat], now);
      const isInDoubt = notice && this.sockets.lookedAt(match, seat) <= notice.at;
      return isInDoubt && notice.at + CHECK_AFTER_MS > now ? notice.at + CHECK_AFTER_MS : [];
    });
    // Waiting as long again as the match has been quiet backs off with no counter to store.
    const wait = Math.min(Math.max(now - match.changedAt, CHECK_AFTER_MS), LONGEST_RETRY_MS);
    return wasDelivered ? checks : [...checks, now + wait];
  }

  /** Nothing for a player who is looking, or has looked since. */
  toPush({ match, sync }: StoredMatch, player: string): Notice | null {
    const seat = seatOf(match, player);
    if (seat === null) {
      return inviteeOf(match)?.player === player ? { kind: "invited", at: match.createdAt } : null;
    }
    const now = Date.now();
    const notice = noticeAt(match, seat, sync.notices[seat], now);
    const lookedAt = this.sockets.lookedAt(match, seat);
    return notice && lookedAt <= notice.at && now - lookedAt > LOOKING_FOR_MS ? notice : null;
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
