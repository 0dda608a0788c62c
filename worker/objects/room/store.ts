import { withDefaultOptions } from "#core/games/registry";
import type { Filed, Room, RoomChange } from "#core/room/room";
import { hasTable, parseStored, requireFormat } from "../storage";

/** Raise this, and migrate in `read`, for any change of shape but a new optional field. */
const ROOM_FORMAT = 1;

/**
 * One row holds the room and the matches on show, and one each the rest, which are read only when
 * they report again. Memory changes only after a write, so a failed one leaves the two in agreement.
 */
export class RoomStore {
  /** Undefined until read; null if there is no such room. */
  private cached: Room | null | undefined;
  private readonly sql: SqlStorage;

  constructor(private readonly storage: DurableObjectStorage) {
    this.sql = storage.sql;
  }

  load(): Room | null {
    if (this.cached === undefined) this.cached = this.read();
    return this.cached;
  }

  create(room: Room): void {
    this.storage.transactionSync(() => {
      this.sql.exec("CREATE TABLE room (format INTEGER NOT NULL, data TEXT NOT NULL)");
      this.sql.exec("CREATE TABLE archive (id TEXT PRIMARY KEY, data TEXT NOT NULL) WITHOUT ROWID");
      this.sql.exec("INSERT INTO room VALUES (?, ?)", ROOM_FORMAT, JSON.stringify(room));
    });
    this.cached = room;
  }

  save({ room, events }: RoomChange): void {
    if (!events.every((event) => event.type === "match-changed" && event.isPassing)) {
      this.storage.transactionSync(() => {
        this.sql.exec("UPDATE room SET format = ?, data = ?", ROOM_FORMAT, JSON.stringify(room));
        for (const { filed } of events.filter((event) => event.type === "archived")) {
          this.sql.exec(
            "REPLACE INTO archive VALUES (?, ?)",
            filed.match.id,
            JSON.stringify(filed),
          );
        }
      });
    }
    this.cached = room;
  }

  archived(matchId: string): Filed | null {
    const query = "SELECT data FROM archive WHERE id = ?";
    const [row] = this.sql.exec<{ data: string }>(query, matchId).toArray();
    return row ? parseStored(row.data) : null;
  }

  erase(): Promise<void> {
    this.cached = null;
    return this.storage.deleteAll();
  }

  private read(): Room | null {
    if (!hasTable(this.sql, "room")) return null;
    const { format, data } = this.sql
      .exec<{ format: number; data: string }>("SELECT format, data FROM room")
      .one();
    requireFormat("room", format, ROOM_FORMAT);
    const room = parseStored<Room>(data);
    return { ...room, tournament: room.tournament && withDefaultOptions(room.tournament) };
  }
}
