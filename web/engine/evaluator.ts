import type { Board, Mechanics } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import type { Pruning, Searchable } from "./searchable";

/** How a level below the top falls short. None depends on the speed of the device. */
export interface Handicap {
  /** How many plies it looks ahead. */
  readonly depth: number;
  /** The usual size of its error in judging each move. A proven win or loss is not misjudged. */
  readonly blur: number;
  /** The share of turns on which it only admires its own move, and forgets the reply. */
  readonly haste: number;
}

/** A game's part of the computer player. */
export interface Evaluator<Chosen extends Options = Options, GameBoard extends Board = Board> {
  mechanics(options: Chosen): Mechanics<GameBoard>;
  /** From here on the board is moved only through what this returns. */
  searchable(board: GameBoard, options: Chosen): Searchable;
  tuning(options: Chosen): Tuning;
}

export interface Tuning {
  readonly pruning: Pruning;
  /** Levels 1 to 4. */
  readonly handicaps: readonly [Handicap, Handicap, Handicap, Handicap];
  /** The lead at which a side takes about three points in four. */
  readonly clearLead: number;
}
