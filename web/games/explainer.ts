// What a game supplies so that a review can say why a move was bad.
//
// The engine's evaluation only says where to look. An explainer proves each reason by playing it
// out under the rules, and checks that the best move does not have the same fault. So a reason may
// be missing, but is never false.
//
// A true reason can still mislead, if it is a small fault of a move that has a far greater one. So
// unless a reason ends the game, it is given only if it is worth enough to account for the loss.

import type { Board, Mechanics } from "#core/games/mechanics";
import type { GameState, Options } from "#core/games/rules";
import type { Areas, MessagesOf, ValuesOf } from "../../locales/areas";

type Messages = MessagesOf<keyof Areas>;

/** The name of a `reason.<name>` message, followed by the values that it takes. */
export type Reason<Key extends keyof Messages = keyof Messages> = Key extends `reason.${infer Name}`
  ? readonly [Name, ...ValuesOf<Messages[Key]>]
  : never;

export interface Explanation<Move = string> {
  readonly reason: Reason;
  /** The moves that show it. The first is the move played, or the one that was missed. */
  readonly line: readonly Move[];
}

/** An explanation in the board's own move numbers, or null if there is nothing to say. */
export type Finding = Explanation<number> | null;

/** A move that the engine thinks bad, with the engine's unproven claims about it. */
export interface Mistake<GameBoard extends Board> {
  /** The board and the state are from before the move. Leave the board as it was found. */
  readonly board: GameBoard;
  readonly state: GameState;
  readonly played: number;
  readonly best: number;
  /** The play that the engine expects after the move, from the reply on. It may be empty. */
  readonly refutation: readonly number[];
  /** Whether the engine claims that the move soon loses by force, and that the best soon wins. */
  readonly isLosing: boolean;
  readonly wasWinning: boolean;
  /**
   * Whether a fault of this size would account for what the move threw away. The unit is a clear
   * lead, which takes a level game to three quarters of a point.
   */
  isExplainedBy(leads: number): boolean;
}

export interface Explainer<GameBoard extends Board = Board, Chosen extends Options = Options> {
  mechanics(options: Chosen): Mechanics<GameBoard>;
  /** Returns the most serious reason that can be proved. */
  explain(mistake: Mistake<GameBoard>, options: Chosen): Finding;
}

/** Makes these moves, returns what `look` finds, and takes the moves back. */
export function after<Found>(board: Board, moves: readonly number[], look: () => Found): Found {
  for (const move of moves) board.make(move);
  const found = look();
  for (const move of [...moves].reverse()) board.unmake(move);
  return found;
}
