// A game as a file keeps it, and the values that every format has: names, dates and numbers.

import { LIMITS } from "../limits";
import type { Mark, Side } from "../sides";
import { cleanName } from "../text";
import type { Annotations } from "./annotations";
import type { GameId } from "./registry";
import type { Options } from "./rules";

export interface GameRecord {
  readonly game: GameId;
  readonly options: Options;
  /** Null for the game's usual start. */
  readonly start: string | null;
  /** As the API writes them, with passes. */
  readonly moves: readonly string[];
  /**
   * How many of the first moves nobody played. Caro has no given start, so a position is kept as
   * moves that reach it, in an invented order. It is left out if there are none.
   */
  readonly setupPlies?: number;
  /** By side, and "" where none is known. */
  readonly names: readonly [string, string];
  /** `2026-12-25`, or as much of it as is known. */
  readonly date: string | null;
  /** Its number in a series. */
  readonly round: number | null;
  /** Null for a game that goes on, or whose end is not known. */
  readonly result: RecordedResult | null;
  /** The mark that side 0 wears. Left out for X. */
  readonly firstMark?: Mark;
  /** The tournament or occasion, if the file names one. */
  readonly event?: string;
  readonly annotations?: Annotations;
}

export interface RecordedResult {
  readonly winner: Side | null;
  /** An outcome's reason, or null where the file gives none that the API has. */
  readonly reason: string | null;
}

/** The record with only the moves that were played. They follow those that set its position up. */
export function withoutSetup(record: GameRecord): GameRecord {
  const { setupPlies, ...rest } = record;
  if (!setupPlies) return record;
  const shifted = Object.entries(rest.annotations ?? {}).map(([ply, annotations]) => [
    Number(ply) - setupPlies,
    annotations,
  ]);
  return {
    ...rest,
    moves: rest.moves.slice(setupPlies),
    annotations: rest.annotations && Object.fromEntries(shifted),
  };
}

/** The reason of the one ending that is neither a win nor a draw. */
export const ABANDONED = "abandoned";

/** How a file names the program that wrote it. */
export const APPLICATION = "Your Move";

export const parseName = (text = ""): string => clip(text, LIMITS.nameCodePoints);

/** PGN's limit on a tag. */
const LONGEST_EVENT = 255;

/** PGN must have an Event tag, so ours has the program's name where there is no event. */
export const parseEvent = (text = ""): string | undefined =>
  text === APPLICATION ? undefined : clip(text, LONGEST_EVENT) || undefined;

/** How a file says that O began, where players keep their marks from round to round. */
export const O_BEGINS = "O";

export const parseFirstMark = (text = ""): Mark | undefined => (text === O_BEGINS ? 1 : undefined);

/** Clean and short. It is a copy, since a slice would keep the whole file in memory. */
export function clip(text: string, codePoints: number): string {
  const head = cleanName(text).slice(0, 2 * codePoints);
  return cleanName([...head].slice(0, codePoints).join(""));
}

const DATE = /^(\d{4})(?:[-./](0?[1-9]|1[0-2])(?:[-./](0?[1-9]|[12]\d|3[01]))?)?(?!\d)/;

/** As much as is known of a date that begins with its year: `2026.12.??` is `2026-12`. */
export function parseDate(text = ""): string | null {
  const parts = DATE.exec(text)?.slice(1).filter(Boolean);
  return parts?.map((part) => part.padStart(2, "0")).join("-") ?? null;
}

export const parseRound = (text = ""): number | null =>
  /^[1-9]\d{0,5}$/.test(text) ? Number(text) : null;

/** The number of the move that follows `plies` plies from a position with `side` to move. */
export function moveNumberAfter(position: string, side: Side, plies: number): number {
  const first = Number(position.slice(position.lastIndexOf(" "))) || 1;
  return first + Math.floor((side + plies) / 2);
}
