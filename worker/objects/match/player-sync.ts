import { listingOf } from "#core/match/listing";
import { inviteeOf, type Match, seatOf } from "#core/match/match";
import { type Change, type Notice, noticeAfter, noticeAt } from "#core/match/notices";
import { SEATS, type Seat, withSeat } from "#core/sides";
import { logFailure } from "../../log";
import type { Env } from "../bindings";
import type { Report } from "../player/store";
import { LOOKING_FOR_MS, type MatchSockets } from "./sockets";
import type { MatchStore, PendingSync, StoredMatch } from "./store";

/** By then a player who only seemed to be looking has been found out. */
export const CHECK_AFTER_MS = LOOKING_FOR_MS + 5000;
const LONGEST_RETRY_MS = 6 * 60 * 60_000;

/** The players whose lists should have this match. */
const followersOf = (match: Match): string[] =>
  [...match.seats, inviteeOf(match)].flatMap((occupant) => occupant?.player ?? []);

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
  mailAfter(change: Change, mail: PendingSync): PendingSync {
    const followers = followersOf(change.after);
    const everyone = new Set([...mail.dropped, ...followersOf(change.before)]);
    return {
      revision: mail.revision + 1,
      isLive: this.areBothLooking(change.after, change.now),
      notices: [noticeAfter(change, 0, mail.notices[0]), noticeAfter(change, 1, mail.notices[1])],
      dropped: [...everyone].filter((player) => !followers.includes(player)),
    };
  }

  /** Takes note that players may have stopped looking, and says whether there is now news. */
  settle(now: number, hasSeen: Seat | null = null): boolean {
    const stored = this.store.load();
    if (!stored) return false;
    let { mail } = stored;
    const hasGoneQuiet = mail.isLive && !this.areBothLooking(stored.match, now);
    if (hasGoneQuiet) mail = { ...mail, isLive: false, revision: mail.revision + 1 };
    if (hasSeen !== null && mail.notices[hasSeen]) {
      mail = { ...mail, notices: withSeat(mail.notices, hasSeen, null) };
    }
    if (mail !== stored.mail) this.store.update({ mail });
    return hasGoneQuiet;
  }

  reportFor({ match, mail }: StoredMatch, player: string): Report | null {
    const listing = listingOf(match, player);
    return listing && { listing, revision: mail.revision, isLive: mail.isLive };
  }

  /** Says whether everyone was told. With `isGone`, they are told to forget the match. */
  async deliver(isGone = false): Promise<boolean> {
    const stored = this.store.load();
    if (!stored) return true;
    const { match, mail } = stored;
    const deliveries = await Promise.allSettled(
      [...followersOf(match), ...mail.dropped].map(async (player) => {
        const report = isGone ? null : this.reportFor(stored, player);
        await this.players
          .getByName(player)
          .hear(player, match.id, report, this.toPush(stored, player));
        this.forget(player, mail);
      }),
    );
    const failures = deliveries.filter((delivery) => delivery.status === "rejected");
    for (const { reason } of failures) logFailure("delivery-failed", reason);
    return failures.length === 0;
  }

  /** When the alarm should deliver again, given how the last delivery went. */
  nextDeliveries({ match, mail }: StoredMatch, wasDelivered: boolean, now: number): number[] {
    const checks = SEATS.flatMap((seat) => {
      const notice = noticeAt(match, seat, mail.notices[seat], now);
      const isInDoubt = notice && this.sockets.lookedAt(match, seat) <= notice.at;
      return isInDoubt && notice.at + CHECK_AFTER_MS > now ? notice.at + CHECK_AFTER_MS : [];
    });
    // Waiting as long again as the match has been quiet backs off with no counter to store.
    const wait = Math.min(Math.max(now - match.changedAt, CHECK_AFTER_MS), LONGEST_RETRY_MS);
    return wasDelivered ? checks : [...checks, now + wait];
  }

  /** Nothing for a player who is looking, or has looked since. */
  toPush({ match, mail }: StoredMatch, player: string): Notice | null {
    const seat = seatOf(match, player);
    if (seat === null) {
      return inviteeOf(match)?.player === player ? { kind: "invited", at: match.createdAt } : null;
    }
    const now = Date.now();
    const notice = noticeAt(match, seat, mail.notices[seat], now);
    const lookedAt = this.sockets.lookedAt(match, seat);
    return notice && lookedAt <= notice.at && now - lookedAt > LOOKING_FOR_MS ? notice : null;
  }

  private forget(told: string, asOf: PendingSync): void {
    const mail = asOf.dropped.includes(told) && this.store.load()?.mail;
    if (!mail) return;
    const dropped = mail.dropped.filter((player) => player !== told);
    this.store.update({ mail: { ...mail, dropped } });
  }

  private areBothLooking(match: Match, now: number): boolean {
    return SEATS.every((seat) => now - this.sockets.lookedAt(match, seat) <= LOOKING_FOR_MS);
  }
}
