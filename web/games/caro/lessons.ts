import type { CaroOptions } from "../../../worker/core/games/caro/game";
import { translator } from "../../i18n/translator";
import type { Lesson } from "../face";

const t = translator({
  "five.heading": "Five in a row wins",
  "five.text": "Across, down or diagonally, with no gap.",
  "six.wins.heading": "So does six",
  "six.wins.text": "A longer row wins as well, even with both its ends blocked.",
  "six.void.heading": "Six does not",
  "six.void.text": "The row must be exactly five. A longer one is worth nothing, and play goes on.",
  "blocked.wins.heading": "Blocked ends do not matter",
  "blocked.wins.text": "Five wins even with an enemy mark at each end.",
  "blocked.void.heading": "A blocked five does not win",
  "blocked.void.text":
    "With an enemy mark touching both ends, play goes on. The edge of the board is no block.",
  "endings.heading": "How it ends",
  "endings.text": "If the board fills and no one has won, it is a draw.",
});

const diagramOf = (moves: string) => ({ size: 8, moves: moves.split(" ") });

export function lessons({ rule }: CaroOptions): Lesson[] {
  const six = rule === "exact" ? "six.void" : "six.wins";
  const blocked = rule === "blocked" ? "blocked.void" : "blocked.wins";
  return [
    ...(
      [
        ["five", "d4 d5 e5 c4 c3 e4 f6 b2 g7"],
        [six, "b4 c5 c4 d3 d4 f5 f4 e6 g4 f2 e4"],
        [blocked, "c4 b4 d4 h4 e4 e5 f4 d3 g4"],
      ] as const
    ).map(([topic, moves]) => ({
      heading: t(`${topic}.heading`),
      text: t(`${topic}.text`),
      diagram: diagramOf(moves),
    })),
    { heading: t("endings.heading"), text: t("endings.text") },
  ];
}
