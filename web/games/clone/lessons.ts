import { makeCell } from "../../../worker/core/games/cell";
import type { CloneOptions } from "../../../worker/core/games/clone/game";
import { makePlacement } from "../../../worker/core/games/position";
import { translator } from "../../i18n/translator";
import type { Lesson } from "../face";

const t = translator({
  "move.heading": "Copy or jump",
  "move.text":
    "Pick a piece. Go to a plus, one cell away, and it is copied there. Go to a ring, two cells away, and it jumps, leaving its cell empty.",
  "reach.heading": "Turn their pieces",
  "reach.text": (reach: number) =>
    `Every enemy piece ${reach === 1 ? "touching" : "within two cells of"} where you land will change colour.`,
  "after.heading": "After that move",
  "after.text": "They are yours, until they are turned back. The count is beside each name.",
  "endings.heading": "How it ends",
  "endings.text":
    "A player with no move passes. When no cell can be taken, or one colour is gone, more pieces wins. Fifty moves each with no copy is a draw.",
});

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
