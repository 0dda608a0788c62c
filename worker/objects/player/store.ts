import type { DailyCount } from "#core/daily-limit";
import { type Away, NEVER_AWAY } from "#core/match/absence";
import type { HandOver } from "#core/match/hand-over";
import type { Report } from "#core/match/listing";
import type { Notice } from "#core/match/notices";
import { restoredListing } from "#core/match/stored";
import type { Block } from "#core/player/blocks";
import type { Shelf } from "#core/player/shelves";
import type { Subscription } from "../../push/subscription";
import { hasTable, parseStored, requireFormat } from "../storage";

/** Raise this, and migrate in `open`, for any change of shape but a new optional field. */
const FORMAT = 3;

/** One from an earlier release has no `opponent` or `ownScore` until its match reports again. */
export interface Entry extends Pick<Report, "revision" | "listing" | "isLive" | "pairedBy"> {
  readonly opponent?: Report["opponent"];
  readonly ownScore?: Report["ownScore"];
  /** It came unasked from a blocked player, or was one too many. It is not shown unless the player plays in it. */
  readonly isShutOut?: boolean;
  readonly isHidden: boolean;
  /** An offer has been news since it was hidden, so it shows while one stands. */
  readonly isRecalled?: boolean;
  /** The last that was taken, so that none is pushed twice. */
  readonly notice: Notice | null;
  /** That notice has yet to be pushed. Its match repeats the report until it is answered. */
  readonly isPushOwed?: boolean;
}

/** A push that has failed. Its words are made afresh, since what it told of may have been erased. */
export interface Retry {
  readonly endpoint: string;
  readonly matchId: string;
  readonly player: string;
  readonly failures: number;
  readonly dueAt: number;
}

/** A push about a match that the player had not asked for. */
export interface UnaskedPush {
  readonly matchId: string;
  readonly roomId?: string;
  /** Of an invitation. */
  readonly sender?: string;
  readonly at: number;
}

/** It is kept once it has ended, for a match whose first report is still on its way. */
export interface StoredHandOver extends HandOver {
  readonly player: string;
  /** Matches between the player and their heir. */
  readonly kept: readonly string[];
  readonly endedAt: number | null;
}

export interface StoredPlayer {
  /** Of the private link's key. */
  readonly pad: string | null;
  readonly linkSaved: boolean;
  readonly name: string | null;
  readonly subscriptions: readonly Subscription[];
  readonly retries: readonly Retry[];
  readonly blocks: readonly Block[];
  /** How many matches have lately been told of unblockings. */
  readonly unblockedToday?: DailyCount;
  /** Those of the last day, so that making and cancelling matches cannot keep ringing a phone. */
  readonly unaskedPushes: readonly UnaskedPush[];
  /** It was made to be an heir and has had no key, so only one browser can have its secret. */
  readonly isFreshHeir: boolean;
  readonly handOver: StoredHandOver | null;
  readonly away: Away;
  /** How many matches have lately been told of absences. */
  readonly toldToday?: DailyCount;
  /** Until every match knows that. They are told in the order of their ids. */
  readonly telling: {
    readonly player: string;
    readonly after: string;
    readonly hasMissed?: boolean;
  } | null;
}

export const BLANK: StoredPlayer = {
  pad: null,
  linkSaved: false,
  name: null,
  subscriptions: [],
  retries: [],
  blocks: [],
  unblockedToday: undefined,
  unaskedPushes: [],
  isFreshHeir: false,
  handOver: null,
  away: NEVER_AWAY,
  toldToday: undefined,
  telling: null,
};

/** Where an entry stands once it is shelved. One that is never listed has no shelf. */
export interface Place {
  readonly shelf: Shelf | null;
  readonly rank: string;
}

const EVERY_ENTRY = "(SELECT id, data FROM matches UNION ALL SELECT id, data FROM shelved)";
const IS_NOT_AMONG = "id NOT IN (SELECT value FROM json_each(?))";

/**
 * One row for the player, and one for each of their matches. An index would cost every move a second
 * row, so the few that have changed lately are at hand, in `matches`, with none. The rest are
 * `shelved`, with one. Reading stores nothing for a player who has nothing stored.
 */
export class PlayerStore {
  private readonly sql: SqlStorage;

  constructor(private readonly storage: DurableObjectStorage) {
    this.sql = storage.sql;
  }

  player(): StoredPlayer {
    if (!this.open()) return BLANK;
    const { data } = this.sql.exec<{ data: string | null }>("SELECT data FROM player").one();
    return data ? parsePlayer(data) : BLANK;
  }

  isStored(): boolean {
    return this.open();
  }

  updatePlayer(changes: Partial<StoredPlayer>): void {
    const before = this.player();
    const data = JSON.stringify({ ...before, ...changes });
    if (data === JSON.stringify(before)) return;
    this.create();
    this.sql.exec("UPDATE player SET data = ?", data);
  }

  /** By match id. Null for a match from format 1, which has yet to report. */
  entries(): Map<string, Entry | null> {
    return this.select(`SELECT id, data FROM ${EVERY_ENTRY}`);
  }

  atHand(): Map<string, Entry | null> {
    return this.select("SELECT id, data FROM matches");
  }

  entry(id: string): Entry | null {
    return this.select(`SELECT id, data FROM ${EVERY_ENTRY} WHERE id = ?`, id).get(id) ?? null;
  }

  hasEntries(): boolean {
    return this.select(`SELECT id, data FROM ${EVERY_ENTRY} LIMIT 1`).size > 0;
  }

  /** In order. Each is parsed only when it is asked for. */
  onShelf(shelf: Shelf, after: string, most: number): { rank: string; entry(): Entry }[] {
    if (!this.open()) return [];
    const query =
      "SELECT rank, data FROM shelved WHERE shelf = ? AND rank > ? ORDER BY rank LIMIT ?";
    const rows = this.sql.exec<{ rank: string; data: string }>(query, shelf, after, most).toArray();
    return rows.map(({ rank, data }) => ({ rank, entry: () => parseEntry(data) }));
  }

  countOnShelf(shelf: Shelf, most: number): number {
    const query = "SELECT count(*) AS count FROM (SELECT 1 FROM shelved WHERE shelf = ? LIMIT ?)";
    return this.open() ? this.sql.exec<{ count: number }>(query, shelf, most).one().count : 0;
  }

  shelve(entry: Entry, { shelf, rank }: Place): void {
    const { id } = entry.listing;
    this.sql.exec(
      "REPLACE INTO shelved VALUES (?, ?, ?, ?)",
      id,
      shelf,
      rank,
      JSON.stringify(entry),
    );
    this.sql.exec("DELETE FROM matches WHERE id = ?", id);
  }

  /** Those whose place may depend on a block, since they have an offer or unread lines. */
  shelvedWithWords(): Entry[] {
    const hasWords =
      "json_extract(data, '$.listing.offer') IS NOT NULL OR json_extract(data, '$.listing.unread') > 0";
    return [...this.select(`SELECT id, data FROM shelved WHERE ${hasWords}`).values()].flatMap(
      (entry) => entry ?? [],
    );
  }

  /** Ids in order, of the matches that are in play or have changed since `time`. */
  activeSince(time: number, after: string, most: number): string[] {
    const isActive =
      "json_extract(data, '$.listing.outcome') IS NULL OR json_extract(data, '$.listing.changedAt') >= ?";
    const query = `SELECT id, NULL AS data FROM ${EVERY_ENTRY} WHERE id > ? AND (${isActive}) ORDER BY id LIMIT ?`;
    return [...this.select(query, after, time, most).keys()];
  }

  /** Ids of the matches in which the player has had a place since `time` or before. */
  heldBy(time: number, except: readonly string[], most: number): string[] {
    const since = "coalesce(json_extract(data, '$.listing.since'), 0)";
    const query = `SELECT id, data FROM ${EVERY_ENTRY} WHERE ${since} <= ? AND ${IS_NOT_AMONG} LIMIT ?`;
    return [...this.select(query, time, JSON.stringify(except), most).keys()];
  }

  /** Ids of matches that have left the list. They may still hold the player's id and name. */
  removed(except: readonly string[], most: number): string[] {
    if (!hasTable(this.sql, "removals")) return [];
    const query = `SELECT id, NULL AS data FROM removals WHERE ${IS_NOT_AMONG} LIMIT ?`;
    return [...this.select(query, JSON.stringify(except), most).keys()];
  }

  /** Leaves no trace of the match. */
  forget(id: string): void {
    this.deleteEntry(id);
    if (hasTable(this.sql, "removals")) this.sql.exec("DELETE FROM removals WHERE id = ?", id);
  }

  putEntry(entry: Entry): void {
    this.create();
    this.sql.exec(
      "INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
      entry.listing.id,
      Date.now(),
      JSON.stringify(entry),
    );
    this.sql.exec("DELETE FROM shelved WHERE id = ?", entry.listing.id);
  }

  /** Remembers the revision, since an earlier report could still be on its way. */
  removeEntry(id: string, revision: number): void {
    this.create();
    this.storage.transactionSync(() => {
      this.deleteEntry(id);
      this.sql.exec(
        "CREATE TABLE IF NOT EXISTS removals (id TEXT PRIMARY KEY, revision INTEGER, at INTEGER) WITHOUT ROWID",
      );
      this.sql.exec("REPLACE INTO removals VALUES (?, ?, ?)", id, revision, Date.now());
    });
  }

  wasRemovedSince(id: string, revision: number): boolean {
    const query = "SELECT 1 FROM removals WHERE id = ? AND revision >= ?";
    return (
      hasTable(this.sql, "removals") && this.sql.exec(query, id, revision).toArray().length > 0
    );
  }

  private deleteEntry(id: string): void {
    for (const table of ["matches", "shelved"])
      this.sql.exec(`DELETE FROM ${table} WHERE id = ?`, id);
  }

  private select(query: string, ...values: (string | number)[]): Map<string, Entry | null> {
    if (!this.open()) return new Map();
    const rows = this.sql.exec<{ id: string; data: string | null }>(query, ...values).toArray();
    return new Map(rows.map(({ id, data }) => [id, data === null ? null : parseEntry(data)]));
  }

  /** Says whether anything is stored, having brought it up to this format. */
  private open(): boolean {
    if (!hasTable(this.sql, "player")) return false;
    const { format } = this.sql.exec<{ format: number }>("SELECT format FROM player").one();
    if (format !== 1 && format !== 2) requireFormat("player", format, FORMAT);
    else {
      this.storage.transactionSync(() => {
        if (format === 1)
          this.sql.exec("ALTER TABLE player ADD data TEXT; ALTER TABLE matches ADD data TEXT");
        this.createShelves();
        this.sql.exec("UPDATE player SET format = ?", FORMAT);
      });
    }
    return true;
  }

  private create(): void {
    if (this.open()) return;
    this.storage.transactionSync(() => {
      this.sql.exec("CREATE TABLE player (format INTEGER NOT NULL, data TEXT)");
      this.sql.exec("INSERT INTO player VALUES (?, NULL)", FORMAT);
      // WITHOUT ROWID makes an insert one written row instead of two.
      this.sql.exec(
        "CREATE TABLE matches (id TEXT PRIMARY KEY, registered_at INTEGER NOT NULL, data TEXT) WITHOUT ROWID",
      );
      this.createShelves();
    });
  }

  private createShelves(): void {
    this.sql.exec(
      "CREATE TABLE shelved (id TEXT PRIMARY KEY, shelf TEXT, rank TEXT NOT NULL, data TEXT NOT NULL) WITHOUT ROWID",
    );
    this.sql.exec("CREATE INDEX shelved_in_order ON shelved (shelf, rank)");
  }
}

/** What earlier releases kept besides is left behind, since it names other players. */
function parsePlayer(data: string): StoredPlayer {
  const { withdrawals: _, ...stored } = parseStored<StoredPlayer & { withdrawals?: unknown }>(data);
  const player = { ...BLANK, ...stored };
  const retries = player.retries.map(
    ({ message: _, ...retry }: Retry & { message?: unknown }) => retry,
  );
  return { ...player, retries };
}

function parseEntry(data: string): Entry {
  const entry = parseStored<Entry>(data);
  return { ...entry, listing: restoredListing(entry.listing) };
}
