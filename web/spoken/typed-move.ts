import { makeCell, parseCells } from "#core/games/cell";
import type { GameState, Rules } from "#core/games/rules";
import type { Step } from "../board/scene";

/** Cyrillic letters that look like Latin ones, and the zero of "0-0". */
const LOOKALIKES: Readonly<Record<string, string>> = { а: "a", е: "e", с: "c", 0: "O" };

/** Without the signs that people leave out or put in as they please. */
const bare = (text: string): string =>
  text
    .replace(/[аес]|(?<!\d)0/g, (letter) => LOOKALIKES[letter] ?? letter)
    .replace(/[\s\p{Pd}xх×:=+#!?,.]/giu, "");

/** In lower case, but for a first letter whose case tells "Bxc3" from the pawn's "bxc3". */
function folded(spelling: string): string {
  const lower = spelling.toLowerCase();
  const isLikeCapture =
    /^[a-t]{2}\d/.test(lower) && Math.abs(lower.charCodeAt(0) - lower.charCodeAt(1)) === 1;
  return isLikeCapture ? spelling.charAt(0) + lower.slice(1) : lower;
}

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
  const typed = folded(bare(text));
  return onePerMove(steps.filter((step) => spellingsOf(step).map(folded).includes(typed)));
}

/** What else could be played from, or failing that to, the first cell that a text names. */
export function stepsNear(steps: readonly Step[], text: string): Step[] {
  const [cell] = parseCells(bare(text).toLowerCase());
  const leaving = steps.filter(({ from }) => from === cell);
  return onePerMove(leaving.length > 0 ? leaving : steps.filter(({ to }) => to === cell));
}
