// What a game supplies to the shared search, and the scores in which it answers.

import type { Board, Mechanics } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import type { Budget } from "./budget";
import type { Weights } from "./weights";

/** A game's part of the computer player. */
export interface Evaluator<Chosen extends Options = Options, GameBoard extends Board = Board> {
  mechanics(options: Chosen): Mechanics<GameBoard>;
  /** From here on the board is moved only through what this returns. */
  searchable(board: GameBoard, options: Chosen): Searchable;
  tuning(options: Chosen): Tuning;
  /** What its positions' `evaluate` and `rankMove` add up. */
  weights(options: Chosen): Weights;
  /** Null where the sides are fixed from the start. */
  opening?(options: Chosen): Opening | null;
}

/** Play while it is not yet settled who has which side. The search knows nothing of it. */
export interface Opening {
  /** The moves that are made on the board, and how many of all of them are legal in the opening. */
  follow(moves: readonly string[]): { onBoard: string[]; plies: number; isUnderWay: boolean };
  /**
   * Null where the search's own move will do. `shareAfter` is what the side to move can expect
   * once some more moves are made.
   */
  choose(
    moves: readonly string[],
    shareAfter: (...more: string[]) => number,
    random: () => number,
  ): string | null;
}

export interface Tuning {
  readonly pruning: Pruning;
  /** Levels 1 to 4. */
  readonly handicaps: readonly [Handicap, Handicap, Handicap, Handicap];
  /** The lead at which a side takes about three points in four. */
  readonly clearLead: number;
}

/** How a level below the top falls short. None depends on the speed of the device. */
export interface Handicap {
  /** How many plies it looks ahead. */
  readonly depth: number;
  /** The usual size of its error in judging each move. A proven win or loss is not misjudged. */
  readonly blur: number;
  /** The share of turns on which it only admires its own move, and forgets the reply. */
  readonly haste: number;
}

/** How boldly the search may cut, in one game. */
export interface Pruning {
  /** How many quiet moves are tried one ply from the horizon. More are tried higher up. */
  readonly width: number;
  /** Scales how much shallower a late move is searched. */
  readonly reduction: number;
  /** A move is searched a ply shallower for each such step that it ranks below the first. */
  readonly rankStep: number;
}

/** A move ranked this high is never pruned or reduced: a good capture, say. */
export const TACTICAL = 1 << 20;

/** How many values `Searchable.historyIndex` may give. */
export const HISTORY_SIZE = 1 << 16;

/** A game's board, with all that the shared search needs to know about it. */
export interface Searchable {
  /** The two halves of a hash of the position. */
  readonly key: number;
  readonly lock: number;

  /** As a board's own, but it may leave out moves that are hardly ever best. Never all of them. */
  generate(list: Int32Array, start: number): number;
  /** Some of those, all ranked as tactical, if they are quicker to find than the rest. */
  generateTactical?(list: Int32Array, start: number): number;
  /** Those that it leaves out, but that might save the game when all the others lose. */
  generateLastResorts?(list: Int32Array, start: number): number;
  /** Takes any legal move, whether or not `generate` offers it. */
  make(move: number): void;
  unmake(move: number): void;

  /** The score if it is plain without a search, as in a finished game. Otherwise UNKNOWN. */
  knownScore(ply: number): number;
  /** The score when there is no known score and no move. */
  scoreWithNoMove(ply: number): number;
  /** An estimate that looks no move ahead. */
  evaluate(): number;
  /** How far one ply can move that. Further than this from the window, a node is given up. */
  margin(): number;
  /** How the position strikes a beginner, who sees who has won but not what is threatened. */
  naiveScore(): number;
  /** The score at the search's horizon, once any exchange or series of threats is played out. */
  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number;
  /** The side to move must answer a threat. Such a ply is searched in full. */
  isUrgent(): boolean;
  /** Whether the last move made that threat, as it did if this is left out. Answering is then free of depth. */
  isNewThreat?(): boolean;

  /** Higher is tried sooner. What the search has learnt adds or takes up to about 25,000. */
  rankMove(move: number): number;
  /** Whether a move gives away more than so few plies could win back. It is then not tried. */
  losesMaterial?(move: number, depth: number): boolean;
  /** Moves that share an index are taken to be the same idea, in whatever position. */
  historyIndex(move: number): number;

  /** Hands the turn over without moving, if moving is surely no worse here. Says whether it did. */
  makeNullMove?(): boolean;
  unmakeNullMove?(): void;

  /** What a search of the game's own finds out before the shared one begins. */
  presearch?(moves: readonly number[], budget: Budget): Presearch;
}

export interface Presearch {
  /** Those still worth searching, and at least one. */
  readonly moves: readonly number[];
  /** If it is proven. The first move is then played. */
  readonly score?: number;
}

// A score is a whole number, for the side to move. A ply is counted from the search's root.

export const MAX_PLY = 96;

const WIN = 1_000_000;
/** More than any score. */
export const BEYOND = WIN + 1;
/** In place of a score. Not null, which would keep JavaScript from treating scores as integers. */
export const UNKNOWN = BEYOND + 1;

/** A sooner win scores more, and a later loss. */
export const winAt = (ply: number): number => WIN - ply;
export const lossAt = (ply: number): number => ply - WIN;

/** Whether a score is a proven win or loss, rather than an estimate. */
export const isProven = (score: number): boolean => Math.abs(score) > WIN / 2;
export const isLoss = (score: number): boolean => score < 0 && isProven(score);

export const pliesToEnd = (provenScore: number): number => WIN - Math.abs(provenScore);

/** A proven score, as it is for the side whose move led to the position. */
export const onePlyEarlier = (provenScore: number): number => Math.sign(provenScore) - provenScore;

/** The share of the points to be expected from a score. Only a proven one gives 0 or 1. */
export function shareAt(score: number, clearLead: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + 3 ** (-score / clearLead));
}
