import { makeCell } from "#core/games/cell";
import type { GameState } from "#core/games/rules";
import type { Presenter } from "../games/face";
import { t } from "../locales";

/** Each kind of piece with its cells, one side after the other. */
export function readBoard(game: Presenter, state: GameState): string {
  const pieces = [...game.scene(state).pieces].sort(([a], [b]) => a - b);
  const letters = [...new Set(pieces.map(([, letter]) => letter))].sort();
  const sentences = letters.map((letter) => {
    const cells = pieces.filter(([, each]) => each === letter).map(([cell]) => makeCell(cell));
    return `${game.pieceName(letter)}: ${cells.join(", ")}.`;
  });
  return sentences.join(" ") || t("said.emptyBoard");
}
