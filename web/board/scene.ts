// All that the board is told. It knows no rules: a game describes what to draw and what to offer.
import type { FunctionComponent } from "preact";
import type { Cell } from "#core/games/cell";
import type { Placement } from "#core/games/position";

/** A game's board and pieces. A piece is known by its letter in a position. */
export interface Art {
  readonly size: number;
  /** The `data-theme` under which the game's style sheet dresses the board. */
  readonly theme: string;
  readonly Piece: FunctionComponent<{ letter: string }>;
  pieceName(letter: string): string;
}

/** How the last move changed one cell. With neither `from` nor `was`, its piece is new. */
export interface Motion {
  readonly from?: Cell;
  /** The piece that stood here before. */
  readonly was?: string;
  /** Rings from the middle of a ripple; each starts a little later. */
  readonly ring?: number;
}

export interface Stroke {
  readonly first: Cell;
  readonly last: Cell;
  readonly look: string;
}

export interface Scene {
  readonly pieces: Placement;
  readonly lastMove?: readonly Cell[];
  readonly motions?: ReadonlyMap<Cell, Motion>;
  readonly check?: Cell;
  readonly strokes?: readonly Stroke[];
  /** Written over the pieces. */
  readonly numbers?: ReadonlyMap<Cell, number>;
}

/** One way to make a move. Gestures that share both cells are offered in a chooser. */
export interface Gesture {
  readonly move: string;
  /** Null if no piece is picked first. */
  readonly from: Cell | null;
  readonly to: Cell;
  /** The piece that arrives. */
  readonly piece: string;
  /** Its name in the chooser. */
  readonly choiceName?: string;
  /** How its target is marked and spoken, if it is. */
  readonly target?: { readonly look: string; readonly name: string };
  /** The cells to point out while the pointer is on its target. */
  readonly affects?: readonly Cell[];
}

export interface Picks {
  /** The pieces that can be picked up, even if they then have nowhere to go. */
  readonly sources: readonly Cell[];
  readonly gestures: readonly Gesture[];
}
