import type { ListedMatch } from "#core/match/listing";
import type { ListedRoom, Membership } from "#core/room/members";
import { hasTable } from "../storage";

/** The rooms that have one player's id, as each has last said. One that they have left has no title. */
export class PlayerRooms {
  constructor(private readonly sql: SqlStorage) {}

  file({ id, revision, title, since }: Membership): void {
    this.sql.exec(
      "CREATE TABLE IF NOT EXISTS rooms (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, title TEXT, since INTEGER NOT NULL) WITHOUT ROWID",
    );
    const isLater = "excluded.revision > revision";
    this.sql.exec(
      `INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, title = excluded.title, since = excluded.since WHERE ${isLater}`,
      id,
      revision,
      title,
      since,
    );
  }

  /** The latest joined first. */
  listed(): ListedRoom[] {
    return this.select(
      "SELECT id, title FROM rooms WHERE title IS NOT NULL ORDER BY since DESC, id",
    );
  }

  /** A room's id is its invitation, so it leaves the matches of a player who is no longer a member. */
  withoutIdsOfOthers(matches: readonly ListedMatch[]): ListedMatch[] {
    const own = matches.some(({ room }) => room) ? this.listed().map(({ id }) => id) : [];
    return matches.map((match) =>
      match.room && !own.includes(match.room.id ?? "")
        ? { ...match, room: { title: match.room.title } }
        : match,
    );
  }

  /** Ids of those that have had the player since `time` or before. */
  joinedBy(time: number): string[] {
    return this.select("SELECT id, title FROM rooms WHERE since <= ?", time).map(({ id }) => id);
  }

  forget(id: string): void {
    this.sql.exec("DELETE FROM rooms WHERE id = ?", id);
  }

  hasAny(): boolean {
    return hasTable(this.sql, "rooms");
  }

  private select(query: string, ...values: number[]): ListedRoom[] {
    if (!hasTable(this.sql, "rooms")) return [];
    return this.sql.exec<{ id: string; title: string }>(query, ...values).toArray();
  }
}
