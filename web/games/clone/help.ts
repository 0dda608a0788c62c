import { makeCell, parseCells } from "#core/games/cell";
import type { CloneOptions } from "#core/games/clone/game";
import type { Ply } from "#core/games/move-tree";
import { makePlacement } from "#core/games/position";
import type { GameState } from "#core/games/rules";
import { t } from "../../locales";
import type { HelpTopic, Presenter } from "../view";

export function topics({ size, reach }: CloneOptions): HelpTopic[] {
  const startWith = (pieces: Record<string, string>) =>
    `${makePlacement(size, (cell) => pieces[makeCell(cell)] ?? "")} x`;
  const alone = startWith({ c3: "x", g7: "o" });
  const start = startWith({ b2: "x", d3: "o", c4: "o", e4: "o", a5: "o", f2: "o", e6: "o" });
  return [
    {
      heading: t("clone.help.move.heading"),
      text: t("clone.help.move.text"),
      diagram: { size: 5, start: alone, picked: "c3" },
    },
    {
      heading: t("clone.help.reach.heading"),
      text: t("clone.help.reach.text", reach),
      diagram: { size: 6, start, picked: "b2", pointed: "c3" },
    },
    {
      heading: t("clone.help.after.heading"),
      text: t("clone.help.after.text"),
      diagram: { size: 6, start, moves: ["c3"] },
    },
    { heading: t("help.endings"), text: t("clone.help.endings.text") },
  ];
}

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
