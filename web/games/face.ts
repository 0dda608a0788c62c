import type { GameState, Options, Rules, Side } from "../../worker/core/games/rules";
import type { Art, Picks, Scene } from "../board/scene";

/** A move, and the state that it was played in. */
export interface Ply {
  readonly before: GameState;
  readonly move: string;
}

/** A row of alternatives among a game's options. Each may set several options at once. */
export interface OptionGroup<Chosen extends Options = Options> {
  readonly label: string;
  readonly choices: readonly { readonly label: string; readonly sets: Partial<Chosen> }[];
}

/** How one game, under one choice of options, looks and reads. */
export interface Presenter extends Art {
  readonly rules: Rules;
  readonly title: string;
  readonly tagline: string;
  /** The rules in two lines. */
  readonly summary: string;
  /** Each player has their own side at the bottom. */
  readonly facesPlayer: boolean;
  /** Each side's name, and the piece that stands for it. */
  readonly sides: readonly [SideLook, SideLook];
  /** Moves that lead to a position worth showing on the game's card. */
  showcase(): string[];
  scene(state: GameState, last?: Ply): Scene;
  picks(state: GameState): Picks;
  /** Why the game ended, for a reason that its rules give. */
  ending(reason: string, state: GameState): string;
  /** Anything about the position that a player should be told. */
  remark?(state: GameState, last?: Ply): string | null;
  /** A running count, in a game that is decided by one. */
  tally?(state: GameState, side: Side): number;
}

interface SideLook {
  readonly name: string;
  readonly piece: string;
}

/** A game's part of the web app. */
export interface Face<Chosen extends Options = Options> {
  readonly defaults: Chosen;
  readonly optionGroups: readonly OptionGroup<Chosen>[];
  present(options: Chosen): Presenter;
}
