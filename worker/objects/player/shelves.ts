import { LIMITS } from "#core/limits";
import type { ListedMatch, Waiting } from "#core/match/listing";
import { withoutTheirWords } from "#core/player/blocks";
import {
  byRank,
  fits,
  type Page,
  rankOf,
  type Search,
  SHELVES,
  type Shelf,
  shelfOf,
} from "#core/player/shelves";
import { other } from "#core/sides";
import { isStanding, type Screening } from "./screening";
import type { Entry, PlayerStore } from "./store";

/** More matches than most people play at once. A move in any other costs a few more rows. */
const MOST_AT_HAND = 32;
/** A search reads this many of a shelf at a time. */
const SEARCH_STEP = 200;

export interface PageQuery extends Search {
  readonly limit: number;
  readonly after: string;
  readonly shelves: readonly Shelf[];
  /** A player's id. */
  readonly opponent?: string;
}

export type ListPart = Omit<Page, "next">;

/** Reads a player's list in order, in a time that does not depend on its length. */
export class Shelves {
  constructor(
    private readonly store: PlayerStore,
    private readonly screening: Screening,
  ) {}

  /** Reads the blocks once, for a whole list. */
  presenter(): (entry: Entry) => ListedMatch {
    const isBlocked = this.screening.blockedTest();
    return (entry) => {
      const listing = isBlocked(entry) ? withoutTheirWords(entry.listing) : entry.listing;
      const { deadline, pausedUntil } = listing;
      const remainingMs =
        deadline && Math.max(deadline - Math.max(Date.now(), pausedUntil ?? 0), 0);
      return { ...listing, remainingMs, hidden: isOutOfSight({ ...entry, listing }) };
    };
  }

  read(query: PageQuery): ListPart {
    const atHand = this.shownAtHand();
    const hasAny = (shelf: Shelf) =>
      atHand.some((one) => one.shelf === shelf) || this.store.countOnShelf(shelf, 1) > 0;
    return {
      matches: this.first(query, atHand),
      waiting: this.countWaiting(atHand),
      shelves: SHELVES.filter(hasAny),
    };
  }

  waitingBesides(matchId: string): Waiting {
    const atHand = this.shownAtHand();
    // A live match's entry is out of date.
    const known = atHand.filter(({ entry }) => !entry.isLive);
    const first = this.first({ limit: 2, after: "", shelves: ["waiting"] }, known);
    return {
      count: this.countWaiting(atHand),
      next: first.find(({ id }) => id !== matchId)?.id ?? null,
    };
  }

  /** Shelves all but the latest. Those that must be asked, or counted together, stay at hand. */
  tidy(): void {
    const spare = [...this.store.atHand().values()]
      .flatMap((entry) => (entry && !entry.isLive && !isStanding(entry) ? entry : []))
      .sort(
        (a, b) =>
          Number(!b.listing.outcome) - Number(!a.listing.outcome) ||
          b.listing.changedAt - a.listing.changedAt,
      );
    this.shelve(spare.slice(MOST_AT_HAND));
  }

  noteBlocksChanged(): void {
    this.shelve(this.store.shelvedWithWords());
  }

  private shelve(entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    const present = this.presenter();
    for (const entry of entries) {
      const match = present(entry);
      this.store.shelve(entry, {
        shelf: entry.isShutOut ? null : shelfOf(match),
        rank: rankOf(match),
      });
    }
  }

  private shownAtHand(): AtHand[] {
    const present = this.presenter();
    const entries = [...this.store.atHand().values()].flatMap((entry) => entry ?? []);
    return this.screening.shownOf(entries).map((entry) => {
      const match = present(entry);
      return { entry, shelf: shelfOf(match), rank: rankOf(match) };
    });
  }

  private countWaiting(atHand: readonly AtHand[]): number {
    const count = atHand.filter(({ shelf }) => shelf === "waiting").length;
    const most = LIMITS.waitingCounted;
    return Math.min(count + this.store.countOnShelf("waiting", Math.max(most - count, 0)), most);
  }

  private first(query: PageQuery, atHand: readonly AtHand[]): ListedMatch[] {
    const { limit, shelves, opponent, name, game } = query;
    const present = this.presenter();
    const step = opponent || name || game ? Math.max(limit, SEARCH_STEP) : limit;
    const found: ListedMatch[] = [];
    for (let { after } = query; ; ) {
      const near = atHand
        .filter(({ shelf, rank }) => shelves.includes(shelf) && rank > after)
        .map(({ rank, entry }) => ({ rank, entry: () => entry }));
      const shelved = shelves.flatMap((shelf) => this.store.onShelf(shelf, after, step));
      const rows = [...near, ...shelved].sort(byRank).slice(0, step);
      for (const row of rows) {
        const entry = row.entry();
        const isWanted =
          fits(entry.listing, query) && (!opponent || entry.opponent?.player === opponent);
        if (isWanted && found.push(present(entry)) === limit) return found;
        after = row.rank;
      }
      if (rows.length < step) return found;
    }
  }
}

interface AtHand {
  readonly entry: Entry;
  readonly shelf: Shelf;
  readonly rank: string;
}

const isOutOfSight = ({ isHidden, isRecalled, listing }: Entry): boolean =>
  isHidden && !(isRecalled && listing.offer?.by === other(listing.you));
