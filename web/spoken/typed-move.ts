import { makeCell, parseCells } from "../../worker/core/games/cell";
import type { GameState, Rules } from "../../worker/core/games/rules";
import type { Step } from "../board/scene";

/** Cyrillic letters that look like Latin ones, and the zero of "0-0". */
const LOOKALIKES: Readonly<Record<string, string>> = { а: "a", е: "e", с: "c", 0: "O" };

/** Without the signs that people leave out or put in as they please. */
const bare = (text: string): string =>
  text
    .replace(/[аес]|(?<!\d)0/g, (letter) => LOOKALIKES[letter] ?? letter)
    .replace(/[\s\p{Pd}xх×:=+#!?,.]/giu, "");

const onePerMove = (steps: readonly Step[]): Step[] => [
  ...new Map(steps.map((step) => [step.move, step])).values(),
];

/** The moves that a text could mean: as the game writes them, as the API does, or by their cells. */
export function stepsTyped(
  rules: Rules,
  state: GameState,
  steps: readonly Step[],
  text: string,
): Step[] {
  const spellingsOf = ({ move, from, to }: Step) =>
    [move, rules.notation(state, move), (from === null ? "" : makeCell(from)) + makeCell(to)].map(
      bare,
    );
  const spelt = (fold: (spelling: string) => string) =>
    steps.filter((step) =>
      spellingsOf(step)
        .map(fold)
        .includes(fold(bare(text))),
    );
  // Only the case tells a bishop from the pawn on the b-file.
  const exact = spelt((spelling) => spelling);
  return onePerMove(exact.length > 0 ? exact : spelt((spelling) => spelling.toLowerCase()));
}

/** What else could be played from, or failing that to, the first cell that a text names. */
export function stepsNear(steps: readonly Step[], text: string): Step[] {
  const [cell] = parseCells(bare(text).toLowerCase());
  const leaving = steps.filter(({ from }) => from === cell);
  return onePerMove(leaving.length > 0 ? leaving : steps.filter(({ to }) => to === cell));
}
