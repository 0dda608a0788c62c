import { DurableObject } from "cloudflare:workers";
import type { ListedMatch, Listing, Removal, Report } from "#core/match/listing";
import type { Notice } from "#core/match/notices";
import { other } from "#core/sides";
import { logFailure } from "../../log";
import { notificationOf } from "../../push/notification";
import type { Subscription } from "../../push/subscription";
import type { Env } from "../bindings";
import { Alarm } from "../storage";
import { Pusher } from "./pusher";
import { type Entry, PlayerStore } from "./store";

/**
 * One for each player, named by their id. Durable Objects cannot be searched, so this is the
 * only record of which matches a player has. Every call is safe to repeat.
 */
export class PlayerObject extends DurableObject<Env> {
  private readonly store = new PlayerStore(this.ctx.storage);
  private readonly pusher = new Pusher(this.env, new Alarm(this.ctx.storage), this.store);

  /** A match's word on itself, with anything to push. */
  async hear(
    player: string,
    matchId: string,
    report: Report | Removal,
    notice: Notice | null,
  ): Promise<void> {
    const entry = this.file(matchId, report, notice);
    // The entry has this very notice only if it was news.
    if (!notice || entry?.notice !== notice) return;
    await this.pusher.push(player, matchId, (language) =>
      notificationOf(entry.listing, notice, language, Date.now()),
    );
  }

  async list(player: string): Promise<ListedMatch[]> {
    this.ctx.waitUntil(this.pusher.arm());
    const entries = await Promise.all(
      Array.from(this.store.entries(), ([id, entry]) =>
        entry && isTrusted(entry) ? entry : this.ask(id, player, entry),
      ),
    );
    return entries.flatMap((entry) => {
      if (!entry) return [];
      const { deadline } = entry.listing;
      const remainingMs = deadline && Math.max(deadline - Date.now(), 0);
      return { ...entry.listing, remainingMs, hidden: isOutOfSight(entry) };
    });
  }

  /** Says whether the match is in this list. */
  setHidden(matchId: string, isHidden: boolean): boolean {
    const entry = this.store.entry(matchId);
    if (entry && (entry.isHidden !== isHidden || entry.isRecalled)) {
      this.store.putEntry({ ...entry, isHidden, isRecalled: false });
    }
    return entry !== null;
  }

  isEmpty(): boolean {
    return this.pad() === null && this.store.entries().size === 0;
  }

  pad(): string | null {
    return this.store.profile().pad;
  }

  /** Returns the pad in force: `fresh` if there was none, or if it is to be replaced. */
  keepPad(fresh: string, replaces: boolean): string {
    const pad = (replaces ? null : this.pad()) ?? fresh;
    this.store.updateProfile({ pad });
    return pad;
  }

  subscribe(subscription: Subscription): void {
    this.pusher.subscribe(subscription);
  }

  unsubscribe(endpoint: string): void {
    this.pusher.unsubscribe(endpoint);
  }

  override alarm(): Promise<void> {
    return this.pusher.retryDue();
  }

  /** A match that cannot answer harms no other: it is listed as it last was. */
  private async ask(matchId: string, player: string, known: Entry | null): Promise<Entry | null> {
    try {
      const report = await this.env.MATCHES.getByName(matchId).report(player);
      return this.file(matchId, report ?? { revision: known?.revision ?? 0, listing: null }, null);
    } catch (error) {
      logFailure("report-failed", error);
      return known;
    }
  }

  /** Returns the entry as it now stands. Reports may come late or twice. */
  private file(matchId: string, report: Report | Removal, notice: Notice | null): Entry | null {
    const known = this.store.entry(matchId);
    if (known && known.revision > report.revision) return known;
    if (!known && this.store.wasRemovedSince(matchId, report.revision)) return null;
    if (!report.listing) {
      this.store.removeEntry(matchId, report.revision);
      return null;
    }

    const isHidden = known?.isHidden === true && !isWantedAgain(known.listing, report.listing);
    const news = notice && isAfter(notice, known?.notice) ? notice : null;
    const isRecalled = isHidden && (known.isRecalled || news?.kind === "offer");
    const entry = { ...report, isHidden, isRecalled, notice: news ?? known?.notice ?? null };
    const isSame = known?.revision === report.revision || (known?.isLive && report.isLive);
    if (!isSame || news || isHidden !== known?.isHidden) this.store.putEntry(entry);
    return entry;
  }
}

const isDue = ({ joined, toMove, you, continuedAs }: Listing): boolean =>
  joined && toMove === you && !continuedAs;

/** It has become the player's move, or the round has ended. */
function isWantedAgain(before: Listing, after: Listing): boolean {
  if (after.turn === before.turn) return isDue(after) && !isDue(before);
  return isDue(after) || (after.joined && after.outcome !== null);
}

const isOutOfSight = ({ isHidden, isRecalled, listing }: Entry): boolean =>
  isHidden && !(isRecalled && listing.offer?.by === other(listing.you));

/** Two can come in one millisecond, as an offer that follows a move does. */
const isAfter = (notice: Notice, last?: Notice | null): boolean =>
  !last || notice.at > last.at || (notice.at === last.at && notice.kind !== last.kind);

const isTrusted = ({ isLive, listing }: Entry): boolean =>
  !isLive && (listing.deadline ?? Infinity) > Date.now();
