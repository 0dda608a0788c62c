import type { Match } from "../core/match/match";
import { hasTable, requireFormat } from "./tables";

/** Raise this, and migrate in `read`, whenever the shape of `StoredMatch` changes. */
const FORMAT = 1;

export interface StoredMatch {
  readonly match: Match;
  /** The players whose own objects are known to list this match. */
  readonly registered: readonly string[];
}

/** One row holds the match, its round in play and that round's position: one write a move. */
export class MatchStore {
  /** Undefined until read; null if there is no such match. */
  private cached: StoredMatch | null | undefined;

  constructor(private readonly storage: DurableObjectStorage) {}

  load(): StoredMatch | null {
    if (this.cached === undefined) this.cached = this.read();
    return this.cached;
  }

  create(stored: StoredMatch): void {
    const { sql } = this.storage;
    this.storage.transactionSync(() => {
      sql.exec("CREATE TABLE match (format INTEGER NOT NULL, data TEXT NOT NULL)");
      sql.exec("INSERT INTO match VALUES (?, ?)", FORMAT, JSON.stringify(stored));
    });
    this.cached = stored;
  }

  /** Memory changes only after the write, so a failed one leaves the two in agreement. */
  update(stored: StoredMatch): void {
    this.storage.sql.exec("UPDATE match SET format = ?, data = ?", FORMAT, JSON.stringify(stored));
    this.cached = stored;
  }

  private read(): StoredMatch | null {
    const { sql } = this.storage;
    if (!hasTable(sql, "match")) return null;
    const row = sql.exec<{ format: number; data: string }>("SELECT format, data FROM match").one();
    requireFormat("match", row.format, FORMAT);
    return JSON.parse(row.data);
  }
}
