// What a game supplies to have its files read and written, and how a bad file is refused.

import { LIMITS } from "../limits";
import { type Refused, refuse } from "../refusal";
import type { Side } from "../sides";
import type { Annotation } from "./annotations";
import type { Board, Mechanics } from "./mechanics";
import { clip, type GameRecord } from "./record";
import type { Options } from "./rules";

export interface FileFormat<Chosen extends Options = Options, GameBoard extends Board = Board> {
  mechanics(options: Chosen): Mechanics<GameBoard>;
  /** Left out by a game whose files write moves only as the API does. */
  findMove?(text: string, legal: Int32Array, board: GameBoard): number | MoveProblem;
  /** For a game with no given start: moves that reach a board, or null if none do. */
  movesLeadingTo?(board: GameBoard, options: Chosen): number[] | null;
  /** It serves for bare positions and lists of moves as well, which are PGN with no tags. */
  readonly pgn: PgnDialect<Chosen>;
  /** Left out by a game that is saved as PGN. */
  readonly native?: NativeFormat;
  /** The games in links to other sites. It is asked only about text that holds no other game. */
  readLinks?(text: string): Iterable<readonly Draft[] | Fault>;
}

export type Tag = readonly [name: string, value: string];

export interface PgnDialect<Chosen extends Options = Options> {
  /** The tags that name side 0 and side 1. */
  readonly players: readonly [string, string];
  /** Reasons for a draw that the last position alone does not show. */
  readonly claims?: readonly string[];
  /** The options that a game may have, the likeliest first. None if it is not this game. */
  guess(clues: Clues): readonly Chosen[];
  /** Games are tried from the highest. It is 0 if left out. */
  priority?(clues: Clues): -1 | 0 | 1;
  /** Where the game has other notations than ours: the draft in each that it may be written in. */
  notations?(draft: Draft, clues: Clues): readonly Draft[];
  /** Whether the game's other programs need all of its moves on one line. */
  readonly isUnwrapped?: boolean;
  /** The tags from which `guess` knows these options again. */
  tagsOf?(options: Chosen): readonly Tag[];
}

export interface Clues {
  /** By name in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  /** The Variant tag's letters and digits, in lower case. */
  readonly variant: string;
  readonly position: PositionClues | null;
  /** The main line's words. */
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
  /** The encoding that a file names for itself. Only the ASCII of `text` is sound. */
  encodingOf?(text: string): string | undefined;
  write(record: GameRecord): string;
}

/** One reading of a game in a file. Its options, start and moves are not yet checked. */
export interface Draft extends Omit<GameRecord, "game" | "moves" | "setupPlies" | "annotations"> {
  readonly moves: readonly DraftMove[];
  /** What stands before the first move. */
  readonly preamble?: readonly Annotation[];
  /** For a notation with its own coordinates or letters: a move as the game reads it. */
  translate?(move: string, side: Side): string | Fault;
  /** Whether the syntax counts each ply as a move. */
  readonly numbersPlies?: boolean;
  /** What was wrong after the last of `moves`. */
  readonly flaw?: Fault;
  /** Its end is not marked, so it is whole only if the last position ends it. */
  readonly isOpenEnded?: boolean;
  /** The file would have said if this were meant, so it is never taken unasked. */
  readonly isOnlyOffered?: boolean;
}

export interface DraftMove {
  readonly text: string;
  /** The number written before it. */
  readonly number?: number;
  /** The word is the last of its game, and is spelled as both a move and a result are. */
  readonly isResultIfUnplayable?: boolean;
  /** What follows it. The moves of variations are still as the file writes them. */
  readonly annotations?: readonly Annotation[];
}

/** What is wrong with a game in a file, and where. */
export interface Fault {
  readonly problem: RecordProblem;
  /** Says more exactly what `problem` is about: a `PositionProblem`, `tag`, `comment` or `letters`. */
  readonly cause?: string;
  /** The line of the file, for a fault that is not among the moves. */
  readonly line?: number;
  /** The move, or the text that stands where one should. */
  readonly move?: string;
  readonly ply?: number;
  readonly moveNumber?: number;
  /** What is unsupported: its kind, and its name in the file. */
  readonly field?: string;
  readonly value?: string;
  /** A sentence that says more, in the English message only. */
  readonly detail?: string;
}

export type RecordProblem =
  | "empty"
  | "unrecognised"
  | "unsupported"
  | "position"
  | "setup"
  | "syntax"
  | "truncated"
  | "unclosed-comment"
  | "after-end"
  | "too-long"
  | "too-much-work"
  | "skipped-number"
  | MoveProblem;

export type MoveProblem = "unreadable-move" | "illegal-move" | "ambiguous-move" | "out-of-turn";

const LONGEST_QUOTE = 24;

const CAUSES: Readonly<Record<RecordProblem, string>> = {
  empty: "The file is empty.",
  unrecognised: "This is not a game file, a position or a list of moves.",
  unsupported: "It cannot be played here.",
  position: "The position is not sound.",
  setup: "The stones on the board cannot be turned into moves played in turn.",
  syntax: "This text does not belong here.",
  truncated: "The game is cut off: its result or a closing bracket is missing.",
  "unclosed-comment": "This comment is never closed, so it runs on over the moves after it.",
  "after-end": "This comes after the end of the game.",
  "too-long": `A game can have at most ${LIMITS.pliesInRound} plies.`,
  "too-much-work": "The file takes too much work to read. Send fewer games at a time.",
  "skipped-number": "The move numbers skip this move.",
  "unreadable-move": "This is not a move.",
  "illegal-move": "This move is not legal.",
  "ambiguous-move": "This could mean more than one move.",
  "out-of-turn": "It is the other side's turn.",
};

export const unsupported = (field: string, value: string | number): Fault => ({
  problem: "unsupported",
  field,
  value: String(value),
});

export const badFile = (problem: "empty" | "unrecognised"): Refused =>
  refuse("bad-record", CAUSES[problem], { problem, game: 1 });

/** `game` is its number in the file. */
export function badGame(game: number, { detail, ...fault }: Fault): Refused {
  const facts = { ...fault, game };
  if (fault.move !== undefined) facts.move = clip(fault.move, LONGEST_QUOTE);
  if (fault.value !== undefined) facts.value = clip(fault.value, LONGEST_QUOTE);

  const place = [
    `Game ${game}`,
    facts.line ? `line ${facts.line}` : facts.moveNumber && `move ${facts.moveNumber}`,
    facts.move && `"${facts.move}"`,
    facts.field && `${facts.field} "${facts.value}"`,
  ];
  const cause = [CAUSES[fault.problem], detail].filter(Boolean).join(" ");
  return refuse("bad-record", `${place.filter(Boolean).join(", ")}: ${cause}`, facts);
}
