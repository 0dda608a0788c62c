import type { Cell } from "../../worker/core/games/cell";
import { type Placement, placementOf } from "../../worker/core/games/position";
import { type GameState, other } from "../../worker/core/games/rules";
import type { Mark } from "../../worker/core/match/match";

export const piecesOf = (state: GameState): Placement => placementOf(state.position);

export function cellsWith(pieces: Placement, isWanted: (letter: string) => boolean): Cell[] {
  return [...pieces].filter(([, letter]) => isWanted(letter)).map(([cell]) => cell);
}

const SWAPPED: Readonly<Record<string, string>> = { x: "o", o: "x" };
const swap = (letter: string) => SWAPPED[letter] ?? letter;

/** In a position `x` is always side 0, whichever mark that wears. This is the letter to draw. */
export const asWorn = (letter: string, firstMark: Mark): string =>
  firstMark === 0 ? letter : swap(letter);

/** A state of x against o, as if it were the other side's move. */
export const withOtherToMove = (state: GameState): GameState => ({
  ...state,
  side: other(state.side),
  position: state.position.replace(/(?<= )[xo]/, swap),
});
