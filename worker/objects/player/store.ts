import { DAY_MS } from "#core/match/clock";
import type { Report } from "#core/match/listing";
import type { Notice, PushMessage } from "#core/match/notices";
import { restoredListing } from "#core/match/stored";
import type { Subscription } from "../../push/subscription";
import { hasTable, parseStored, requireFormat } from "../storage";

/** Raise this, and migrate in `open`, for any change of shape but a new optional field. */
const FORMAT = 2;

export interface Entry extends Report {
  readonly isHidden: boolean;
  /** An offer has been news since it was hidden, so it shows while one stands. */
  readonly isRecalled?: boolean;
  /** The last that was taken, so that none is pushed twice. */
  readonly notice: Notice | null;
}

export interface Retry {
  readonly endpoint: string;
  readonly matchId: string;
  readonly player: string;
  readonly message: PushMessage;
  readonly failures: number;
  readonly dueAt: number;
}

export interface Profile {
  /** Of the private link's key. */
  readonly pad: string | null;
  readonly subscriptions: readonly Subscription[];
  readonly retries: readonly Retry[];
}

const BLANK: Profile = { pad: null, subscriptions: [], retries: [] };

/** One row for the player, and one for each of their matches. Reading stores nothing. */
export class PlayerStore {
  private readonly sql: SqlStorage;

  constructor(private readonly storage: DurableObjectStorage) {
    this.sql = storage.sql;
  }

  profile(): Profile {
    if (!this.open()) return BLANK;
    const { data } = this.sql.exec<{ data: string | null }>("SELECT data FROM player").one();
    return data ? parseStored(data) : BLANK;
  }

  updateProfile(changes: Partial<Profile>): void {
    const before = this.profile();
    const data = JSON.stringify({ ...before, ...changes });
    if (data === JSON.stringify(before)) return;
    this.create();
    this.sql.exec("UPDATE player SET data = ?", data);
  }

  /** By match id. Null for a match from format 1, which has yet to report. */
  entries(): Map<string, Entry | null> {
    return this.select("SELECT id, data FROM matches");
  }

  entry(id: string): Entry | null {
    return this.select("SELECT id, data FROM matches WHERE id = ?", id).get(id) ?? null;
  }

  putEntry(entry: Entry): void {
    this.create();
    this.sql.exec(
      "INSERT INTO matches VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data",
      entry.listing.id,
      Date.now(),
      JSON.stringify(entry),
    );
  }

  /** Remembers the revision for as long as an earlier report could still be on its way. */
  removeEntry(id: string, revision: number): void {
    this.create();
    this.storage.transactionSync(() => {
      this.sql.exec("DELETE FROM matches WHERE id = ?", id);
      this.sql.exec(
        "CREATE TABLE IF NOT EXISTS removals (id TEXT PRIMARY KEY, revision INTEGER, at INTEGER) WITHOUT ROWID",
      );
      this.sql.exec("DELETE FROM removals WHERE at < ?", Date.now() - DAY_MS);
      this.sql.exec("REPLACE INTO removals VALUES (?, ?, ?)", id, revision, Date.now());
    });
  }

  wasRemovedSince(id: string, revision: number): boolean {
    const query = "SELECT 1 FROM removals WHERE id = ? AND revision >= ?";
    return (
      hasTable(this.sql, "removals") && this.sql.exec(query, id, revision).toArray().length > 0
    );
  }

  private select(query: string, ...values: string[]): Map<string, Entry | null> {
    if (!this.open()) return new Map();
    const rows = this.sql.exec<{ id: string; data: string | null }>(query, ...values).toArray();
    return new Map(rows.map(({ id, data }) => [id, data === null ? null : parseEntry(data)]));
  }

  /** Says whether anything is stored, having brought it up to this format. */
  private open(): boolean {
    if (!hasTable(this.sql, "player")) return false;
    const { format } = this.sql.exec<{ format: number }>("SELECT format FROM player").one();
    if (format !== 1) requireFormat("player", format, FORMAT);
    else {
      this.storage.transactionSync(() => {
        this.sql.exec("ALTER TABLE player ADD data TEXT; ALTER TABLE matches ADD data TEXT");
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
    });
  }
}

function parseEntry(data: string): Entry {
  const entry = parseStored<Entry>(data);
  return { ...entry, listing: restoredListing(entry.listing) };
}
