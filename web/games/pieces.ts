import type { Cell } from "#core/games/cell";
import { asWorn, type Placement, placementOf } from "#core/games/position";
import { type GameState, other } from "#core/games/rules";

export const piecesOf = (state: GameState): Placement => placementOf(state.position);

export function cellsWith(pieces: Placement, isWanted: (letter: string) => boolean): Cell[] {
  return [...pieces].filter(([, letter]) => isWanted(letter)).map(([cell]) => cell);
}

/** A state of x against o, as if it were the other side's move. */
export const withOtherToMove = (state: GameState): GameState => ({
  ...state,
  side: other(state.side),
  position: state.position.replace(/(?<= )[xo]/, (letter) => asWorn(letter, 1)),
});
