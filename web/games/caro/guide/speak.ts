import { makeCell } from "../../../../worker/core/games/cell";
import type { GameState } from "../../../../worker/core/games/rules";
import type { Ply, Presenter } from "../../face";
import { t } from "./words";

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const mark = t("say.mark", game.sides[ply.before.side].name, ply.move);
  const line = game.scene(after, ply).strokes?.find(({ look }) => look === "wins");
  return line ? `${mark} ${t("say.line", makeCell(line.first), makeCell(line.last))}` : mark;
}
