// What a game supplies to have its files read and written.

import type { Board, Engine } from "../games/engine";
import type { Options, Side } from "../games/rules";
import type { Fault, MoveProblem } from "./fault";
import type { GameRecord } from "./record";

export interface FileFormat<Chosen extends Options = Options, GameBoard extends Board = Board> {
  engine(options: Chosen): Engine<GameBoard>;
  /** Left out by a game whose files write moves only as the API does. */
  findMove?(text: string, legal: Int32Array, board: GameBoard): number | MoveProblem;
  /** For a game with no given start: moves that reach a board, or null if none do. */
  movesLeadingTo?(board: GameBoard, options: Chosen): number[] | null;
  /** It serves for bare positions and lists of moves as well, which are PGN with no tags. */
  readonly pgn: PgnDialect<Chosen>;
  /** Left out by a game that is saved as PGN. */
  readonly native?: NativeFormat;
}

export type Tag = readonly [name: string, value: string];

export interface PgnDialect<Chosen extends Options = Options> {
  /** The tags that name side 0 and side 1. */
  readonly players: readonly [string, string];
  /** Reasons for a draw that the last position alone does not show. */
  readonly claims?: readonly string[];
  /** The options that a game may have, the likeliest first. None if it is not this game. */
  guess(clues: Clues): readonly Chosen[];
  /** Whether every other game should be tried first. */
  isLastResort?(clues: Clues): boolean;
  /** The tags from which `guess` knows these options again. */
  tagsOf?(options: Chosen): readonly Tag[];
}

export interface Clues {
  /** By name in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  /** The Variant tag's letters and digits, in lower case. */
  readonly variant: string;
  readonly position: PositionClues | null;
  readonly moves: readonly string[];
}

export interface PositionClues {
  /** The number of ranks. */
  readonly size: number;
  readonly placement: string;
  /** The side to move, and all that follows it. */
  readonly fields: readonly string[];
}

export interface NativeFormat {
  readonly extension: string;
  readonly mediaType: string;
  /** Each game's readings, the likeliest first. Null if the text is in some other syntax. */
  read(text: string): Iterable<readonly Draft[] | Fault> | null;
  write(record: GameRecord): string;
}

/** One reading of a game in a file. Its options, start and moves are not yet checked. */
export interface Draft extends Omit<GameRecord, "game"> {
  /** For a syntax with its own coordinates: a move as the API writes it. */
  translate?(move: string, side: Side): string | Fault;
  /** Whether the syntax counts each ply as a move. */
  readonly numbersPlies?: boolean;
  /** What was wrong after the last of `moves`. */
  readonly flaw?: Fault;
  /** Its end is not marked, so it is whole only if the last position ends it. */
  readonly isOpenEnded?: boolean;
}
