import { makeCell, parseCells } from "../../../../worker/core/games/cell";
import type { GameState } from "../../../../worker/core/games/rules";
import type { Ply, Presenter } from "../../face";
import { t } from "./words";

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  const [to = "", from] = parseCells(ply.move).map(makeCell).reverse();
  const side = game.sides[ply.before.side].name;
  const turned = [...(game.scene(after, ply).motions ?? [])]
    .filter(([, { was }]) => was)
    .map(([cell]) => makeCell(cell));
  const parts = [
    from ? t("say.jump", side, from, to) : t("say.copy", side, to),
    turned.length > 0 && t("say.turns", turned.length, turned.join(", ")),
    game.finalCount?.(after),
  ];
  return parts.filter(Boolean).join(" ");
}
