import { needsExactFive, needsOpenEnd } from "#core/games/caro/board";
import type { CaroOptions } from "#core/games/caro/game";
import { isChoice } from "#core/games/caro/swap2";
import { makeCell } from "#core/games/cell";
import type { Ply } from "#core/games/move-tree";
import type { GameState } from "#core/games/rules";
import { t } from "../../locales";
import type { HelpTopic, Presenter } from "../view";

const diagramOf = (moves: string) => ({ size: 8, moves: moves.split(" ") });

export function topics({ rule, opening }: CaroOptions): HelpTopic[] {
  const six = needsExactFive(rule) ? "six.void" : "six.wins";
  const blocked = needsOpenEnd(rule) ? "blocked.void" : "blocked.wins";
  return [
    ...(
      [
        ["five", "d4 d5 e5 c4 c3 e4 f6 b2 g7"],
        [six, "b4 c5 c4 d3 d4 f5 f4 e6 g4 f2 e4"],
        [blocked, "c4 b4 d4 h4 e4 e5 f4 d3 g4"],
      ] as const
    ).map(([topic, moves]) => ({
      heading: t(`caro.help.${topic}.heading`),
      text: t(`caro.help.${topic}.text`),
      diagram: diagramOf(moves),
    })),
    ...(opening === "swap2"
      ? [{ heading: t("caro.option.opening.swap2"), text: t("caro.help.swap2.text") }]
      : []),
    { heading: t("help.endings"), text: t("caro.help.endings.text") },
  ];
}

export function speak(game: Presenter, ply: Ply, after: GameState): string {
  if (isChoice(ply.move)) return t(`caro.say.${ply.move}`);
  const mark = t("caro.say.mark", game.sides[ply.before.side].name, ply.move);
  const run = game.scene(after, ply).strokes?.find(({ look }) => look === "wins");
  return run ? `${mark} ${t("caro.say.line", makeCell(run.first), makeCell(run.last))}` : mark;
}
