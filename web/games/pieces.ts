import type { Cell } from "../../worker/core/games/cell";
import { type Placement, placementOf } from "../../worker/core/games/position";
import type { GameState } from "../../worker/core/games/rules";

export const piecesOf = (state: GameState): Placement => placementOf(state.position);

export function cellsWith(pieces: Placement, isWanted: (letter: string) => boolean): Cell[] {
  return [...pieces].filter(([, letter]) => isWanted(letter)).map(([cell]) => cell);
}
