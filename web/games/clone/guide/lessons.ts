import { makeCell } from "../../../../worker/core/games/cell";
import type { CloneOptions } from "../../../../worker/core/games/clone/game";
import { makePlacement } from "../../../../worker/core/games/position";
import type { Lesson } from "../../face";
import { t } from "./words";

export function lessons({ size, reach }: CloneOptions): Lesson[] {
  const startWith = (pieces: Record<string, string>) =>
    `${makePlacement(size, (cell) => pieces[makeCell(cell)] ?? "")} x`;
  const alone = startWith({ c3: "x", g7: "o" });
  const start = startWith({ b2: "x", d3: "o", c4: "o", e4: "o", a5: "o", f2: "o", e6: "o" });
  return [
    {
      heading: t("move.heading"),
      text: t("move.text"),
      diagram: { size: 5, start: alone, picked: "c3" },
    },
    {
      heading: t("reach.heading"),
      text: t("reach.text", reach),
      diagram: { size: 6, start, picked: "b2", pointed: "c3" },
    },
    {
      heading: t("after.heading"),
      text: t("after.text"),
      diagram: { size: 6, start, moves: ["c3"] },
    },
    { heading: t("endings.heading"), text: t("endings.text") },
  ];
}
