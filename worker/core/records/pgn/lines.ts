// Whether a line belongs to a game, or is what people write around one.

import { isJoined } from "#core/games/joined-cells";
import { inLatin } from "#core/games/look-alikes";
import { RESULT } from "./results";

/** What forums, chats and web pages put round a game, and rules drawn across the page. */
export const MARKUP =
  /\[\/?(?:pgn\d?|fen|code|quote|pre|spoiler|[biu])(?: ?\w{0,20}=[^\]\r\n]{0,200})?\]|<\/?(?:pre|code|p|br|div)\b[^<>\r\n]{0,200}>|```[a-z]*|[-=_*#~]{3,}/i;

export const PLACEMENT = /^[\w*-]{1,40}(?:\/[\w*-]{1,40}){4}/;
/** What frames a position and its moves in a command to an engine. */
export const FRAMING = /^(?:position|startpos|fen:?|moves)$/i;

/** Every game's moves name a cell, but for castling and a pass. */
const LIKE_A_MOVE =
  /^(?:[\p{Letter}♔-♟]{0,2}\d{0,2}[-x:×@]?[a-t]\d\d?(?!\d).{0,8}|[o0](?:-?[o0]){1,3}\W{0,4})$/iu;
const WHOLE_RESULT = new RegExp(`^(?:${RESULT.source})$`);
const NUMBERED_WORD = /\b\d+ ?\.[. ]*([^\s.]+)/;

export const isLikeMove = (word: string): boolean =>
  LIKE_A_MOVE.test(inLatin(word)) || isJoined(word);

/** Without the numbers of moves. */
const wordsOf = (line: string): string[] =>
  line.split(/[\s,;.…|>，；]+/).filter((word) => !/^\d*$/.test(word));

const isOfList = (word: string) =>
  isLikeMove(word) || WHOLE_RESULT.test(word) || /^(pass|--)$/.test(word);

const isMostlyList = (words: readonly string[]) => 2 * words.filter(isOfList).length > words.length;

/**
 * Whether a semicolon parts moves, where in PGN it would begin a comment. `rest` is its line from
 * there on. In a file with tags it takes a second one to show that.
 */
export function partsMoves(rest: string, hasTags: boolean): boolean {
  const words = wordsOf(rest);
  return rest.includes(";", 1) ? isMostlyList(words) : !hasTags && words.every(isOfList);
}

/** Whether a line is a heading or a remark. Where games begin with tags, it takes more to be moves. */
export function isProse(line: string, hasTags: boolean): boolean {
  const words = wordsOf(line);
  const [first = ""] = words;
  if (/^\s*[[{;]|"\]\s*$/.test(line)) return false;
  if (words.some((word) => PLACEMENT.test(word))) return false;
  if (words.length > 1 && words.some(isLikeMove) && isMostlyList(words)) return false;

  const numbered = NUMBERED_WORD.exec(line);
  const hasNumberedMove = isLikeMove(numbered?.[1] ?? "");
  if (hasTags) return !(hasNumberedMove && /^\s*\d/.test(line));
  return !hasNumberedMove && !isLikeMove(first) && !(FRAMING.test(first) && words.some(isLikeMove));
}

/**
 * Whether a comment's text has run over moves into the next comment, as it does when its own
 * closing brace is missing. PGN allows `{` in a comment, so it must come straight after a move.
 */
export function runsIntoComment(comment: string): boolean {
  return comment
    .split("{")
    .slice(0, -1)
    .some((before) => {
      const words = wordsOf(before.replace(/\$\d+|[()!?]/g, " "));
      return isLikeMove(words.filter((word) => /[a-z]|^0-0/i.test(word)).at(-1) ?? "");
    });
}

/** Whether a line could still be part of a game that is under way. */
export const continuesGame = (line: string): boolean =>
  /^\s*(?:[()]|\d+ ?\.)/.test(line) ||
  wordsOf(line).slice(-1).some(isOfList) ||
  !isProse(line, false);
