import { makeCell } from "#core/games/cell";
import type { GameState } from "#core/games/rules";
import { t } from "../../../locales";
import type { Ply, Presenter } from "../../face";

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const mark = t("caro.say.mark", game.sides[ply.before.side].name, ply.move);
  const line = game.scene(after, ply).strokes?.find(({ look }) => look === "wins");
  return line ? `${mark} ${t("caro.say.line", makeCell(line.first), makeCell(line.last))}` : mark;
}
