// The interface between a game and the shared search, and the scale of scores that both use.
//
// A game supplies an `Evaluator`. Its main job is to wrap the game's board in a `Searchable`, which
// generates, ranks and makes moves, and scores positions. `search.ts` explains the search itself.

import type { Board, Mechanics } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import type { Budget } from "./budget";
import type { Network } from "./network";
import type { Weights } from "./weights";

/** A game's part of the computer player. */
export interface Evaluator<Chosen extends Options = Options, GameBoard extends Board = Board> {
  mechanics(options: Chosen): Mechanics<GameBoard>;
  /** Wraps a board for the search. After this, moves must be made only through the wrapper. */
  searchable(board: GameBoard, options: Chosen): Searchable;
  tuning(options: Chosen): Tuning;
  /** For the tuner: the weights that `rankMove` adds up, and `evaluate` if it has no network. */
  weights(options: Chosen): Weights;
  network?(options: Chosen): Network;
  /** The opening protocol, or null if these options fix the sides from the start. */
  opening?(options: Chosen): Opening | null;
}

/**
 * An opening protocol such as swap2, in which the players settle who has which side. Some of its
 * moves are choices that place nothing on the board, so it is played outside the search.
 */
export interface Opening {
  /**
   * Replays moves up to the first illegal one. `plies` counts the legal moves, `onBoard` has those
   * that change the board, and `isUnderWay` says whether the opening is still going on.
   */
  follow(moves: readonly string[]): { onBoard: string[]; plies: number; isUnderWay: boolean };
  /**
   * Chooses the next move of the opening, or returns null to leave it to the search. `shareAfter`
   * gives the share of the points that the side then to move can expect after some more moves.
   */
  choose(
    moves: readonly string[],
    shareAfter: (...more: string[]) => number,
    random: () => number,
  ): string | null;
}

export interface Tuning {
  readonly pruning: Pruning;
  /** Levels 1 to 4. Level 5 plays at full strength. */
  readonly skillLevels: readonly [SkillLevel, SkillLevel, SkillLevel, SkillLevel];
  /** The score at which a side can expect about three quarters of the points. */
  readonly clearLead: number;
}

/** How a level below the top is weakened. None of this depends on the speed of the device. */
export interface SkillLevel {
  /** How many plies the level looks ahead. */
  readonly depth: number;
  /** The standard deviation of the error added to each move's score, unless that is proven. */
  readonly noise: number;
  /** The share of turns on which it picks a move by `naiveScore`, without looking at any reply. */
  readonly naiveRate: number;
}

/** How aggressively the search prunes and reduces quiet moves in one game. */
export interface Pruning {
  /** Quiet moves are pruned only this close to the horizon. */
  readonly maxDepth: number;
  /** Move count pruning: how many moves are tried at depth 1. Deeper nodes try more. */
  readonly moveCount: number;
  /** Late move reductions, in plies: their least, and the factor by which they grow. */
  readonly baseReduction: number;
  readonly reduction: number;
  /** A move is reduced by one more ply for each such step that it ranks below the best. */
  readonly rankStep: number;
}

/** A move ranked at least this high, such as a good capture, is never pruned, and seldom reduced. */
export const TACTICAL = 1 << 20;

/** Every result of `Searchable.historyIndex` is below this. */
export const HISTORY_SIZE = 1 << 16;

/** A game's board, with all that the shared search needs to know about it. */
export interface Searchable {
  /** A 64-bit hash of the position. `key` picks the entry in a table, and `lock` verifies it. */
  readonly key: number;
  readonly lock: number;

  /**
   * Lists moves as `Board.generate` does. It may leave out some that are hardly ever best, but
   * never all of them.
   */
  generate(list: Int32Array, start: number): number;
  /** Lists tactical moves only, for a game that can find those faster than all moves. */
  generateTactical?(list: Int32Array, start: number): number;
  /** Lists the moves that `generate` leaves out, but that might help when all the others lose. */
  generateLastResorts?(list: Int32Array, start: number): number;
  /** Makes any legal move, whether or not `generate` lists it. */
  make(move: number): void;
  unmake(move: number): void;

  /** The exact score if it needs no search, as in a finished game, or else UNKNOWN. */
  knownScore(ply: number): number;
  /** The score of a position with no known score and no legal move, such as mate or stalemate. */
  scoreWithNoMove(ply: number): number;
  /** The static evaluation: an estimate of the score that looks at no moves. */
  evaluate(): number;
  /** The position as the game's network is shown it. The next move overwrites it. */
  picture?(): Int32Array;
  /** About how much one ply can change the evaluation. It scales pruning and aspiration. */
  futilityMargin(): number;
  /** A beginner's score for the position: it notices a finished game, but no threats. */
  naiveScore(): number;
  /**
   * The quiescence search: the score at the horizon, once any exchange or series of threats is
   * played out.
   */
  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number;
  /**
   * Whether the side to move must answer a threat, such as a check. No move of such a node is
   * pruned.
   */
  isThreatened(): boolean;
  /**
   * Whether the last move made that threat, in which case the search is extended by a ply. The
   * default is true.
   */
  isNewThreat?(): boolean;

  /**
   * Moves with a higher rank are tried first. The history heuristic adds or subtracts up to about
   * 25,000.
   */
  rankMove(move: number): number;
  /** Whether a move gives away more than `depth` plies could win back. Such a move is pruned. */
  losesMaterial?(move: number, depth: number): boolean;
  /** A move's index in the history tables. Moves that share an index count as the same move. */
  historyIndex(move: number): number;

  /** Passes the turn for null move pruning, unless zugzwang is likely. Returns whether it did. */
  makeNullMove?(): boolean;
  unmakeNullMove?(): void;

  /**
   * A game's own search of the root moves, such as one for forced wins. It runs before the shared
   * search.
   */
  presearch?(moves: readonly number[], budget: Budget): Presearch;
}

export interface Presearch {
  /** The root moves that are still worth searching. There is at least one. */
  readonly moves: readonly number[];
  /** Set if the result is proven. The first of `moves` is then played with no further search. */
  readonly score?: number;
}

// A score is an integer, from the point of view of the side to move. Plies are counted from the
// root.

export const MAX_PLY = 96;

const WIN = 1_000_000;
/** Greater than any score. */
export const INFINITE = WIN + 1;
/** Stands for no score. Using null instead would stop V8 from treating scores as integers. */
export const UNKNOWN = INFINITE + 1;

/** A win scores more the sooner it comes, and a loss the later it comes. */
export const winAt = (ply: number): number => WIN - ply;
export const lossAt = (ply: number): number => ply - WIN;

/** Whether a score is a proven win or loss, rather than an estimate. */
export const isProven = (score: number): boolean => Math.abs(score) > WIN / 2;
export const isLoss = (score: number): boolean => score < 0 && isProven(score);

export const pliesToEnd = (provenScore: number): number => WIN - Math.abs(provenScore);

/** Converts a proven score to the point of view of the side whose move led to the position. */
export const onePlyEarlier = (provenScore: number): number => Math.sign(provenScore) - provenScore;

/**
 * The share of the points, from 0 to 1, that a score is expected to bring. Only a proven score
 * gives exactly 0 or 1.
 */
export function expectedShare(score: number, clearLead: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + 3 ** (-score / clearLead));
}

const LOG_3 = Math.log(3);

/** How many points of score make one unit of log-odds. A clear lead is odds of three to one. */
export const pointsPerLogOdds = (clearLead: number): number => clearLead / LOG_3;
