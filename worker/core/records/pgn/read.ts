// Cuts PGN's tokens into games, keeps each game's main line, and reads what its tags say.

import type { Clues, Draft, Fault, PgnDialect } from "#core/games/format";
import {
  ABANDONED,
  parseDate,
  parseName,
  parseRound,
  type RecordedResult,
} from "#core/games/record";
import { LIMITS } from "#core/limits";
import type { Side } from "#core/sides";
import { LONGEST_POSITION, type Token, Tokens } from "./tokens";

export interface PgnGame {
  /** By name in lower case. */
  readonly tags: Map<string, string>;
  /** A position that stands bare, and not in a tag. */
  position: string | null;
  readonly moves: string[];
  /** The result that ends the moves. */
  marker: string | null;
  /** The first thing that was wrong. No move after it is kept. */
  flaw?: Fault;
}

/** One of these again begins the next game, even with no moves between. */
const ONCE_A_GAME = ["event", "fen"];
const TAG_LINE = /^\[\w{1,40} "/m;
/** Every game's moves name a cell, but for castling and a pass. */
const LIKE_A_MOVE = /^.{0,4}[a-z]\d\d?(?!\d).{0,8}$|^[o0]-?[o0]/i;

/** Whether the text begins as a game does, or has tags further on. */
export function isPgn(text: string): boolean {
  const tokens = new Tokens(text);
  let first = tokens.next();
  if (first?.kind === "number") first = tokens.next();
  if (first?.kind === "tag" || first?.kind === "position") return true;
  return (first?.kind === "move" && LIKE_A_MOVE.test(first.text)) || TAG_LINE.test(text);
}

export function* parsePgn(text: string): Iterable<PgnGame> {
  const tokens = new Tokens(text);
  let builder: GameBuilder | undefined;
  for (let token = tokens.next(); token; token = tokens.next()) {
    if (builder?.endsBefore(token)) {
      yield builder.finish();
      builder = undefined;
    }
    builder ??= new GameBuilder();
    builder.add(token);
  }
  if (builder) yield builder.finish();
}

class GameBuilder {
  private readonly game: PgnGame = { tags: new Map(), position: null, moves: [], marker: null };
  private isPastTags = false;
  private awaitsMove = false;
  /** How many variations are open. */
  private depth = 0;

  endsBefore(token: Token): boolean {
    const { tags, moves, marker } = this.game;
    switch (token.kind) {
      case "tag":
        return this.isPastTags || (ONCE_A_GAME.includes(token.name) && tags.has(token.name));
      case "position":
        return this.isPastTags || tags.has("fen");
      case "number": {
        const isListOver = tags.size === 0 && this.depth === 0 && moves.length >= 2;
        return token.text === "1." && (marker !== null || isListOver);
      }
      default:
        // A damaged tag belongs to the next game.
        return marker !== null && token.text.startsWith("[");
    }
  }

  add(token: Token): void {
    const { game } = this;
    if (token.kind === "tag") {
      game.tags.set(token.name, token.text.trim());
    } else if (game.marker !== null) {
      this.note({ problem: "after-end", move: token.text });
    } else if (token.kind === "stray") {
      this.note({ problem: "syntax", move: token.text });
    } else {
      this.isPastTags = true;
      this.addToMoves(token);
    }
  }

  finish(): PgnGame {
    // Tags alone are a whole game only if they give a position.
    const isOnlyTags = !this.isPastTags && !this.game.tags.has("fen");
    if (this.depth > 0 || this.awaitsMove || isOnlyTags) this.note({ problem: "truncated" });
    return this.game;
  }

  private addToMoves({ kind, text }: Token): void {
    const { game } = this;
    if (kind === "unclosed") this.note({ problem: "truncated" });
    else if (kind === "(") this.depth++;
    else if (kind === ")" && this.depth > 0) this.depth--;
    else if (kind === ")") this.note({ problem: "syntax", move: text });
    else if (this.depth === 0) {
      this.awaitsMove = kind === "number";
      if (kind === "position") game.position = text;
      if (kind === "result") game.marker = text;
      // One more than the limit is enough for the game to be refused as too long.
      const hasRoom = !game.flaw && game.moves.length <= LIMITS.pliesInRound;
      if (kind === "move" && hasRoom) game.moves.push(text);
    }
  }

  private note(flaw: Fault): void {
    this.game.flaw ??= flaw;
  }
}

// What a PGN game's tags say.

const startOf = ({ tags, position }: PgnGame): string | null =>
  (position ?? tags.get("fen"))?.slice(0, LONGEST_POSITION) || null;

export function cluesOf(pgn: PgnGame): Clues {
  const { tags, moves } = pgn;
  const [placement, ...fields] = startOf(pgn)?.trim().split(/\s+/) ?? [];
  return {
    tags,
    variant: (tags.get("variant") ?? "").toLowerCase().replace(/[\s?_-]/g, ""),
    position: placement ? { size: placement.split("/").length, placement, fields } : null,
    moves,
  };
}

export function draftOf(pgn: PgnGame, dialect: PgnDialect): Omit<Draft, "options"> {
  const { tags, moves, marker, flaw } = pgn;
  const nameIn = (tag: string) => {
    const name = tags.get(tag.toLowerCase());
    return name === "?" ? "" : parseName(name);
  };
  return {
    start: startOf(pgn),
    moves,
    names: [nameIn(dialect.players[0]), nameIn(dialect.players[1])],
    date: parseDate(tags.get("date")) ?? parseDate(tags.get("utcdate")),
    round: parseRound(tags.get("round")),
    result: parseResult(pgn, dialect),
    flaw,
    // Whatever writes a Result tag also ends the moves with a result.
    isOpenEnded: marker === null && tags.has("result"),
  };
}

/** Reasons that any game can have, and the word that shows each in a Reason or Termination tag. */
const WINS = { resignation: /\bresign/i, timeout: /\btime(out)?\b/i };
const DRAWS = { agreement: /\bagree/i, timeout: WINS.timeout, "move-limit": /\bmove-limit/i };

function parseResult({ tags, marker }: PgnGame, dialect: PgnDialect): RecordedResult | null {
  const words = tags.get("reason") ?? tags.get("termination") ?? "";
  const winner = winnerIn(marker && marker !== "*" ? marker : (tags.get("result") ?? ""));
  if (winner === undefined) {
    return words.toLowerCase() === ABANDONED ? { winner: null, reason: ABANDONED } : null;
  }
  const known = Object.entries(winner === null ? DRAWS : WINS).find(([, sign]) => sign.test(words));
  const claim = winner === null ? dialect.claims?.find((reason) => words.includes(reason)) : null;
  return { winner, reason: known?.[0] ?? claim ?? null };
}

/** `1-0` is side 0's, whatever its colour. Null for a draw, and undefined for no result. */
function winnerIn(marker: string): Side | null | undefined {
  if (marker === "1-0") return 0;
  if (marker === "0-1") return 1;
  return /^(1\/2|½)/.test(marker) ? null : undefined;
}
