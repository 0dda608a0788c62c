import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env";
import { hasTable, requireFormat } from "./tables";

const FORMAT = 1;

/**
 * One for each player, named by their id. Durable Objects cannot be searched, so this is the
 * only record of which matches a player has.
 */
export class PlayerObject extends DurableObject<Env> {
  /** Safe to repeat. */
  register(matchId: string): void {
    this.openTables();
    const { sql } = this.ctx.storage;
    sql.exec("INSERT OR IGNORE INTO matches VALUES (?, ?)", matchId, Date.now());
  }

  private openTables(): void {
    const { sql } = this.ctx.storage;
    if (hasTable(sql, "player")) {
      const { format } = sql.exec<{ format: number }>("SELECT format FROM player").one();
      requireFormat("player", format, FORMAT);
      return;
    }
    this.ctx.storage.transactionSync(() => {
      sql.exec("CREATE TABLE player (format INTEGER NOT NULL)");
      sql.exec("INSERT INTO player VALUES (?)", FORMAT);
      // WITHOUT ROWID makes an insert one written row instead of two.
      sql.exec(
        "CREATE TABLE matches (id TEXT PRIMARY KEY, registered_at INTEGER NOT NULL) WITHOUT ROWID",
      );
    });
  }
}
