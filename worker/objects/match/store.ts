import { rulesFor } from "#core/games/registry";
import { LIMITS } from "#core/limits";
import type { Change } from "#core/match/change";
import { type ChatMessage, withMessage } from "#core/match/chat";
import type { Unseen } from "#core/match/listing";
import { type Match, MOVES_TO_KEEP_SEAT, NO_SCORE, type Round } from "#core/match/match";
import type { Notice } from "#core/match/notices";
import type { EventSummary } from "#core/match/protocol";
import { realMoves } from "#core/match/round";
import { restoredMatch } from "#core/match/stored";
import { type RoundView, roundViewOf } from "#core/match/view";
import { type BySeat, Seat } from "#core/sides";
import { hasTable, parseStored, requireFormat } from "../storage";

/** Raise this, and migrate below, for any change of shape but a new optional field. */
const MATCH_FORMAT = 2;

export interface StoredMatch {
  readonly match: Match;
  readonly sync: PendingSync;
}

/** What the players' own objects are to be told. */
export interface PendingSync extends Unseen {
  /** Rises with every change, so that a late report never replaces a newer one. */
  readonly revision: number;
  /** Both players were looking at the last change. */
  readonly isLive: boolean;
  readonly notices: BySeat<Notice | null>;
  /** Players who must be told that the match has left their list. */
  readonly dropped: readonly string[];
  /** When the seat to move looked, if that was after its first reminder. */
  readonly lookedAt?: number;
  /** A player has a socket open while a live clock runs. If none is left on waking, the server was down. */
  readonly hasSockets?: boolean;
  /** What has happened lately, for readers who have no socket. */
  readonly events?: readonly (EventSummary & { readonly revision: number })[];
}

const NOTHING_PENDING: PendingSync = {
  revision: 0,
  isLive: false,
  notices: [null, null],
  dropped: [],
};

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

  create(match: Match, notices: PendingSync["notices"]): void {
    // An id can be used again once its match has expired, and revisions must still rise.
    const stored = { match, sync: { ...NOTHING_PENDING, notices, revision: match.createdAt } };
    this.storage.transactionSync(() => {
      this.sql.exec("CREATE TABLE match (format INTEGER NOT NULL, data TEXT NOT NULL)");
      this.sql.exec("INSERT INTO match VALUES (?, ?)", MATCH_FORMAT, makeRow(stored));
    });
    this.cached = stored;
  }

  /** The match's own row and those that its events call for: all, or none. */
  save({ match, events }: Change, sync: PendingSync): void {
    let chat = this.cachedChat;
    const writeAll = () => {
      this.write({ match, sync });
      for (const event of events) {
        if (event.type === "rematched") {
          this.append("rounds", event.finished.number, roundViewOf(event.finished));
        } else if (event.type === "unseated") {
          this.sql.exec("DROP TABLE IF EXISTS rounds; DROP TABLE IF EXISTS chat");
          chat = [];
        } else if (event.type === "erased" && hasTable(this.sql, "chat")) {
          this.sql.exec("DELETE FROM chat WHERE json_extract(data, '$.seat') = ?", event.by);
          chat = undefined;
        } else if (event.type === "said") {
          chat = withMessage(this.chat(), event.message);
          this.append("chat", event.message.at, event.message);
        }
      }
    };
    // A move is one statement, and a transaction around it would show in its cost.
    if (events.every(({ type }) => type === "moved")) writeAll();
    else this.storage.transactionSync(writeAll);
    this.cached = { match, sync };
    this.cachedChat = chat;
  }

  saveSync(sync: PendingSync): void {
    const match = this.load()?.match;
    if (!match) return;
    this.write({ match, sync });
    this.cached = { match, sync };
  }

  erase(): Promise<void> {
    this.cached = null;
    this.cachedChat = [];
    return this.storage.deleteAll();
  }

  finishedRound(number: number): RoundView | null {
    return this.selectRounds(number, number)[0] ?? null;
  }

  /** In order, from round 1. */
  finishedRounds(): RoundView[] {
    return this.selectRounds(1, Number.MAX_SAFE_INTEGER);
  }

  /** The latest page of lines. */
  chat(): readonly ChatMessage[] {
    this.cachedChat ??= this.chatBefore(Number.MAX_SAFE_INTEGER);
    return this.cachedChat;
  }

  /** The page of lines that precedes this time, oldest first. It may be of one seat's alone. */
  chatBefore(time: number, onlyOf: Seat | null = null): ChatMessage[] {
    if (!hasTable(this.sql, "chat")) return [];
    const isWanted = "key < ?1 AND (?2 IS NULL OR json_extract(data, '$.seat') = ?2)";
    const query = `SELECT data FROM chat WHERE ${isWanted} ORDER BY key DESC LIMIT ?3`;
    const rows = this.sql.exec<{ data: string }>(query, time, onlyOf, LIMITS.chatLinesInPage);
    return rows
      .toArray()
      .reverse()
      .map(({ data }) => parseStored(data));
  }

  private read(): StoredMatch | null {
    if (!hasTable(this.sql, "match")) return null;
    const { format, data } = this.sql
      .exec<{ format: number; data: string }>("SELECT format, data FROM match")
      .one();
    return parseRow(format, data);
  }

  private write(stored: StoredMatch): void {
    this.sql.exec("UPDATE match SET format = ?, data = ?", MATCH_FORMAT, makeRow(stored));
  }

  private append(log: Log, key: number, row: object): void {
    this.sql.exec(
      `CREATE TABLE IF NOT EXISTS ${log} (key INTEGER PRIMARY KEY, data TEXT NOT NULL)`,
    );
    this.sql.exec(`INSERT INTO ${log} VALUES (?, ?)`, key, JSON.stringify(row));
  }

  private selectRounds(first: number, last: number): RoundView[] {
    if (!hasTable(this.sql, "rounds")) return [];
    const query = "SELECT data FROM rounds WHERE key BETWEEN ? AND ? ORDER BY key";
    const rows = this.sql.exec<{ data: string }>(query, first, last).toArray();
    return rows.map(({ data }) => parseStored(data));
  }
}

/** Format 1 is one untimed round. */
type MatchInFormat1 = Pick<
  Match,
  "id" | "game" | "options" | "seats" | "turn" | "score" | "createdAt" | "changedAt"
> & { readonly round: Omit<Round, "firstMark"> };

/** Format 2, in which what is pending has the key `mail`. */
const makeRow = ({ match, sync }: StoredMatch): string => JSON.stringify({ match, mail: sync });

function parseRow(format: number, data: string): StoredMatch {
  if (format === 1) {
    const { match } = parseStored<{ match: MatchInFormat1 }>(data);
    return { match: restoredMatch(fromFormat1(match)), sync: NOTHING_PENDING };
  }
  requireFormat("match", format, MATCH_FORMAT);
  const { match, mail } = parseStored<{ match: Match; mail: PendingSync }>(data);
  return { match: restoredMatch(match), sync: mail };
}

function fromFormat1(match: MatchInFormat1): Match {
  const guestMoves = realMoves(rulesFor(match), match.round).filter(
    ({ seat }) => seat === Seat.Guest,
  ).length;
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
