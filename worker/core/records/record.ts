import type { GameId } from "../games/registry";
import type { Options, Side } from "../games/rules";

/** One game, as a file keeps it. */
export interface GameRecord {
  readonly game: GameId;
  readonly options: Options;
  /** Null for the game's usual start. */
  readonly start: string | null;
  /** As the API writes them, with passes. */
  readonly moves: readonly string[];
  /** By side, and "" where none is known. */
  readonly names: readonly [string, string];
  /** `2026-12-25`, or as much of it as is known. */
  readonly date: string | null;
  /** Its number in a series. */
  readonly round: number | null;
  /** Null for a game that goes on, or whose end is not known. */
  readonly result: RecordedResult | null;
}

export interface RecordedResult {
  readonly winner: Side | null;
  /** An outcome's reason, or null where the file gives none that the API has. */
  readonly reason: string | null;
}

/** How a file names the program that wrote it. */
export const APPLICATION = "Your Move";
