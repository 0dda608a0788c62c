// Cuts PGN's tokens into games.

import { type Annotation, parseGlyph } from "#core/games/annotations";
import type { DraftMove, Fault } from "#core/games/format";
import { LIMITS } from "#core/limits";
import { cleanChat } from "#core/text";
import { isLikeMove } from "./lines";
import { isDoubleForfeit, isForfeit, winnerIn } from "./results";
import { type Token, Tokens } from "./tokens";

export interface PgnGame {
  /** By name in lower case. */
  readonly tags: Map<string, string>;
  /** A position that stands bare, and not in a tag. */
  position: string | null;
  readonly preamble: Annotation[];
  readonly moves: DraftMove[];
  /** The result that ends the moves. */
  marker: string | null;
  /** With no marker, whether something else shows that nothing was cut off. */
  isClosed: boolean;
  /** The first thing that was wrong. No move after it is kept. */
  flaw?: Fault;
}

/** One of these again begins the next game, even with no moves between. */
const ONCE_A_GAME = ["event", "fen"];
const UNKNOWN = "?";
const TAG_FORM = 'A tag is written on one line, as [Name "value"].';
const UNCLOSED_COMMENT = {
  cause: "comment",
  detail: "A comment is opened with { and never closed.",
};

/** Whether the text, past any heading, begins as a game does. */
export function isPgn(text: string): boolean {
  const tokens = new Tokens(text);
  let first: Token | null;
  do {
    tokens.skipProse();
    first = tokens.next();
  } while (first?.kind === "comment" || first?.kind === "number");
  if (tokens.hasTags || first?.kind === "tag" || first?.kind === "position") return true;
  return first?.kind === "move" && isLikeMove(first.text);
}

export function* parsePgn(text: string): Iterable<PgnGame> {
  const tokens = new Tokens(text);
  let builder = new GameBuilder();
  /** Whether this file has been seen to leave results to the tags. */
  let omitsMarkers = false;
  for (;;) {
    if (tokens.isAfterBlankLine()) builder.endParagraph();
    if (builder.isBetweenGames()) tokens.skipProse();
    else if (builder.isOnMainLine()) tokens.skipHeading();
    const endsParagraph = tokens.isAfterBlankLine();
    const token = tokens.next();
    if (!token) {
      return yield builder.finish(builder.game.moves.length > 0 && (endsParagraph || omitsMarkers));
    }
    if (builder.endsBefore(token)) {
      omitsMarkers ||= builder.game.marker === null;
      yield builder.finish(true);
      builder = new GameBuilder();
    }
    builder.add(token);
  }
}

class GameBuilder {
  readonly game: PgnGame = {
    tags: new Map(),
    position: null,
    preamble: [],
    moves: [],
    marker: null,
    isClosed: false,
  };
  private isPastTags = false;
  /** One that awaits its move. */
  private number: number | undefined;
  /** How many variations are open. */
  private depth = 0;
  /** Those of the latest move. */
  private annotations = this.game.preamble;

  isBetweenGames(): boolean {
    const { tags, marker } = this.game;
    return marker !== null || (!this.isPastTags && tags.size === 0);
  }

  isOnMainLine(): boolean {
    return this.depth === 0 && this.number === undefined;
  }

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
        return (
          marker !== null &&
          (token.kind === "damaged-tag" || (token.kind === "unclosed" && token.text !== "{"))
        );
    }
  }

  add(token: Token): void {
    const { game } = this;
    const { text: move } = token;
    if (token.kind === "tag") {
      game.tags.set(token.name, token.text === UNKNOWN ? "" : token.text.trim());
    } else if (token.kind === "comment") this.comment(token.text);
    else if (token.kind === "damaged-tag") {
      this.note({ problem: "syntax", cause: "tag", line: token.line, move, detail: TAG_FORM });
    } else if (token.kind === "unclosed-comment") {
      this.isPastTags = true;
      this.note({ problem: "unclosed-comment", line: token.line, move: move.replace(/\s+/g, " ") });
    } else if (game.marker !== null) {
      if (token.kind !== "result") this.note({ problem: "after-end", move });
    } else if (token.kind === "stray") this.note({ problem: "syntax", move });
    else {
      this.isPastTags = true;
      this.addToMoves(token);
    }
  }

  /** What follows a double forfeit's result and a blank line is not more moves. */
  endParagraph(): void {
    const stated = this.game.tags.get("result");
    if (stated && this.isOnMainLine() && isDoubleForfeit(stated)) this.takeLastWordAsResult(stated);
  }

  finish(seemsClosed: boolean): PgnGame {
    const { tags } = this.game;
    const stated = tags.get("result") ?? "";
    this.takeLastWordAsResult(stated);
    // A forfeit's result is often left to its tag, and it may have no moves at all.
    const isClosed = seemsClosed || isForfeit(stated);
    // Tags alone are a whole game only if they give a position, or the result of a game not played.
    const isOnlyTags = !this.isPastTags && !tags.has("fen") && !(isClosed && tags.has("result"));
    if (!this.isOnMainLine() || isOnlyTags) this.note({ problem: "truncated" });
    return { ...this.game, isClosed };
  }

  /** Some forfeits are spelled as a move or a glyph is, and show what they are only by coming last. */
  private takeLastWordAsResult(stated: string): void {
    const { game, annotations } = this;
    if (game.marker !== null || game.flaw) return;
    const glyph = annotations.at(-1);
    if (typeof glyph === "object" && "glyph" in glyph && glyph.glyph === parseGlyph(stated)) {
      annotations.pop();
    }

    const last = game.moves.at(-1);
    if (!last || last.number !== undefined || !["0-0", "--"].includes(last.text)) return;
    const mayBeResult = last.text === "0-0" && winnerIn(stated) === undefined;
    if (!isDoubleForfeit(stated) && !(mayBeResult && this.lacksItsNumber())) {
      // A game with tags ends in a result, so that is what this is if it cannot be played.
      if (mayBeResult && game.tags.size > 0) {
        game.moves[game.moves.length - 1] = { ...last, isResultIfUnplayable: true };
      }
      return;
    }
    game.moves.pop();
    game.marker = last.text;
    const before = game.moves.at(-1);
    if (!before) for (const annotation of annotations) game.preamble.push(annotation);
    else {
      const joined = [...(before.annotations ?? []), ...annotations];
      game.moves[game.moves.length - 1] = { ...before, annotations: joined };
    }
  }

  /** Whether the last word, were it a move, would begin the game or follow a numbered pair. */
  private lacksItsNumber(): boolean {
    const { moves, tags, position } = this.game;
    if (moves.length === 1) return tags.size > 0 && !tags.has("fen") && position === null;
    const number = moves.at(-3)?.number;
    return number !== undefined && (moves.at(-2)?.number ?? number) === number;
  }

  private addToMoves(token: Token): void {
    const { kind, text } = token;
    if (kind === "unclosed")
      this.note({ problem: "truncated", ...(text === "{" && UNCLOSED_COMMENT) });
    else if (kind === "glyph") this.annotations.push({ glyph: Number(text) });
    else if (kind === ")" && this.depth === 0) this.note({ problem: "syntax", move: text });
    else if (kind === "(" || kind === ")") {
      this.depth += kind === "(" ? 1 : -1;
      this.annotations.push(kind);
    } else if (this.depth === 0) this.addToMainLine(token);
    else if (kind === "move") this.annotations.push(text);
    else if (kind !== "number") this.comment(text);
  }

  private addToMainLine(token: Token): void {
    const { game, number } = this;
    const { kind, text } = token;
    this.number = kind === "number" ? (number ?? Number.parseInt(text, 10)) : undefined;
    if (kind === "result") game.marker = text;
    if (token.kind === "position") {
      game.position = text;
      this.comment(token.remark);
    }
    // One more than the limit is enough for the game to be refused as too long.
    if (kind === "move" && !game.flaw && game.moves.length <= LIMITS.pliesInRound) {
      this.annotations = [];
      game.moves.push({ text, number, annotations: this.annotations });
    }
  }

  /** Lines are broken anywhere in PGN, so a break means no more than a space. */
  private comment(text: string): void {
    const comment = cleanChat(text.replace(/\s+/g, " "));
    if (comment) this.annotations.push({ comment });
  }

  private note(flaw: Fault): void {
    this.game.flaw ??= flaw;
  }
}
