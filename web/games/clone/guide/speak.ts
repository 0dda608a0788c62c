import { makeCell, parseCells } from "#core/games/cell";
import type { GameState } from "#core/games/rules";
import { t } from "../../../locales";
import type { Ply, Presenter } from "../../face";

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const [to = "", from] = parseCells(ply.move).map(makeCell).reverse();
  const side = game.sides[ply.before.side].name;
  const turned = [...(game.scene(after, ply).motions ?? [])]
    .filter(([, { was }]) => was)
    .map(([cell]) => makeCell(cell));
  const parts = [
    from ? t("clone.say.jump", side, from, to) : t("clone.say.copy", side, to),
    turned.length > 0 && t("clone.say.turns", turned.length, turned.join(", ")),
    game.finalCount?.(after),
  ];
  return parts.filter(Boolean).join(" ");
}
