import type { Result } from "../refusal";
import type { Side } from "../sides";
import type { OddsStarts } from "./odds";

export interface GameOutcome {
  readonly winner: Side | null;
  readonly reason: string;
}

/** All that the rules need to go on. Plain data, stored as it is. */
export interface GameState {
  readonly position: string;
  readonly side: Side;
  /** Earlier positions that could come again, in a game where repetition counts. */
  readonly earlier: readonly string[];
  /** What comes next in an opening that settles who has which side. Absent once that is settled. */
  readonly opening?: string;
  /** Side 0 is now held by the player who did not begin. */
  readonly isSwapped?: boolean;
}

/** The only legal move of a side that is stuck, in a game that has passes. */
export const PASS = "0000";

/**
 * How marks (colours, or X and O) go through a series. `by-side`: whoever is first wears mark 0.
 * `kept`: each player keeps theirs. `chosen`: as `kept`, after the first player has picked one.
 */
export type MarkCustom = "by-side" | "kept" | "chosen";

/** One game under one choice of options. No method changes its arguments. */
export interface Rules {
  readonly size: number;
  readonly marks: MarkCustom;
  readonly usualStart: GameState;
  readonly odds: OddsStarts;
  /** Checks a start position that came from outside. */
  parseStart(position: string): Result<GameState>;
  /** Empty once play cannot go on. A draw that real players must claim does not empty it. */
  legalMoves(state: GameState): string[];
  /** The state after a move, or null if the move is not legal. */
  play(state: GameState, move: string): GameState | null;
  outcome(state: GameState): GameOutcome | null;
  /** Whether this side has the means to win, and so wins if the other's time runs out. */
  couldWin(state: GameState, side: Side): boolean;
  /** A legal move as people write it. */
  notation(state: GameState, move: string): string;
}

export type OptionValue = string | number;
export type Options = Readonly<Record<string, OptionValue>>;

export interface Game<Chosen extends Options = Options, Title extends string = string> {
  readonly defaults: Chosen;
  readonly allowed: { readonly [Name in keyof Chosen]: readonly Chosen[Name][] };
  /** The key of its name, in the page's locales and in the Worker's. */
  title(options: Chosen): Title;
  rules(options: Chosen): Rules;
}
