import { type ChatMessage, withMessage } from "#core/match/chat";
import { type Match, MOVES_TO_KEEP_SEAT, NO_SCORE, type Round } from "#core/match/match";
import type { Notice } from "#core/match/notices";
import { realMoves } from "#core/match/round";
import { roundViewOf } from "#core/match/view";
import type { RoundView } from "#core/protocol";
import type { BySeat } from "#core/sides";
import { hasTable, parseStored, requireFormat } from "../storage";

/** Tables of JSON rows under a rising key. Each is made when its first row comes. */
type Log = "rounds" | "chat";

/**
 * One row holds the match, its round in play and that round's position: one write a move. Memory
 * changes only after a write, so a failed one leaves the two in agreement.
 */
export class MatchStore {
  /** Undefined until read; null if there is no such match. */
  private cached: StoredMatch | null | undefined;
  private cachedChat: readonly ChatMessage[] | undefined;
  private readonly sql: SqlStorage;

  constructor(private readonly storage: DurableObjectStorage) {
    this.sql = storage.sql;
  }

  load(): StoredMatch | null {
    if (this.cached === undefined) this.cached = this.read();
    return this.cached;
  }

  create(match: Match): void {
    const stored = { match, mail: NO_MAIL };
    this.storage.transactionSync(() => {
      this.sql.exec("CREATE TABLE match (format INTEGER NOT NULL, data TEXT NOT NULL)");
      this.sql.exec("INSERT INTO match VALUES (?, ?)", MATCH_FORMAT, JSON.stringify(stored));
    });
    this.cached = stored;
  }

  /** A round that has been left behind gets its row, and a guest who has gone takes theirs. */
  update(changes: Partial<StoredMatch>): void {
    const before = this.load();
    if (!before) return;
    const stored = { ...before, ...changes };
    const { round, seats } = before.match;
    const hasGuestGone = seats[1] && !stored.match.seats[1];
    const isNewRound = stored.match.round.number > round.number;
    if (!hasGuestGone && !isNewRound) this.write(stored);
    else {
      this.storage.transactionSync(() => {
        this.write(stored);
        if (isNewRound) this.append("rounds", round.number, roundViewOf(round));
        else this.sql.exec("DROP TABLE IF EXISTS rounds; DROP TABLE IF EXISTS chat");
      });
    }
    this.cached = stored;
    if (hasGuestGone) this.cachedChat = [];
  }

  erase(): Promise<void> {
    this.cached = null;
    this.cachedChat = [];
    return this.storage.deleteAll();
  }

  finishedRound(number: number): RoundView | null {
    return this.select<RoundView>("rounds", number, number)[0] ?? null;
  }

  /** In order, from round 1. */
  finishedRounds(): RoundView[] {
    return this.select<RoundView>("rounds", 1, Number.MAX_SAFE_INTEGER);
  }

  chat(): readonly ChatMessage[] {
    this.cachedChat ??= this.select<ChatMessage>("chat", 0, Number.MAX_SAFE_INTEGER);
    return this.cachedChat;
  }

  addChatLine(line: ChatMessage): void {
    const kept = withMessage(this.chat(), line);
    this.storage.transactionSync(() => {
      this.append("chat", line.at, line);
      this.sql.exec("DELETE FROM chat WHERE key < ?", kept[0]?.at);
    });
    this.cachedChat = kept;
  }

  private read(): StoredMatch | null {
    if (!hasTable(this.sql, "match")) return null;
    const { format, data } = this.sql
      .exec<{ format: number; data: string }>("SELECT format, data FROM match")
      .one();
    return parseStoredMatch(format, data);
  }

  private write(stored: StoredMatch): void {
    this.sql.exec("UPDATE match SET format = ?, data = ?", MATCH_FORMAT, JSON.stringify(stored));
  }

  private append(log: Log, key: number, row: object): void {
    this.sql.exec(
      `CREATE TABLE IF NOT EXISTS ${log} (key INTEGER PRIMARY KEY, data TEXT NOT NULL)`,
    );
    this.sql.exec(`INSERT INTO ${log} VALUES (?, ?)`, key, JSON.stringify(row));
  }

  private select<Row>(log: Log, firstKey: number, lastKey: number): Row[] {
    if (!hasTable(this.sql, log)) return [];
    const query = `SELECT data FROM ${log} WHERE key BETWEEN ? AND ? ORDER BY key`;
    const rows = this.sql.exec<{ data: string }>(query, firstKey, lastKey).toArray();
    return rows.map(({ data }) => parseStored(data));
  }
}

/** Raise this, and migrate below, for any change of shape but a new optional field. */
export const MATCH_FORMAT = 2;

export interface StoredMatch {
  readonly match: Match;
  readonly mail: PendingSync;
}

/** What the players' own objects are to be told. */
export interface PendingSync {
  /** Rises with every change, so that a late report never replaces a newer one. */
  readonly revision: number;
  /** Both players were looking at the last change. */
  readonly isLive: boolean;
  readonly notices: BySeat<Notice | null>;
  /** Players who must be told that the match has left their list. */
  readonly dropped: readonly string[];
}

export const NO_MAIL: PendingSync = {
  revision: 0,
  isLive: false,
  notices: [null, null],
  dropped: [],
};

/** Format 1 is one untimed round. */
type MatchInFormat1 = Pick<
  Match,
  "id" | "game" | "options" | "seats" | "turn" | "score" | "createdAt" | "changedAt"
> & { readonly round: Omit<Round, "firstMark"> };

export function parseStoredMatch(format: number, data: string): StoredMatch {
  if (format === 1) {
    return {
      match: fromFormat1(parseStored<{ match: MatchInFormat1 }>(data).match),
      mail: NO_MAIL,
    };
  }
  requireFormat("match", format, MATCH_FORMAT);
  return parseStored(data);
}

function fromFormat1(match: MatchInFormat1): Match {
  const guestMoves = realMoves(match.round).filter(({ seat }) => seat === 1).length;
  return {
    ...match,
    round: { ...match.round, firstMark: 0 },
    offer: null,
    clock: null,
    guestMoves: Math.min(guestMoves, MOVES_TO_KEEP_SEAT),
    firstRound: null,
    barred: [],
    invited: null,
    carried: NO_SCORE,
    continuedAs: null,
  };
}
