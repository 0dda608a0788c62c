import { makeCell, parseCells } from "#core/games/cell";
import type { GameState, Rules } from "#core/games/rules";
import type { Gesture } from "../board/scene";

/** Cyrillic letters that look like Latin ones, and the zero of "0-0", though not that of "a10". */
const LOOKALIKES: Readonly<Record<string, string>> = { а: "a", е: "e", с: "c", 0: "O" };

/** Without the signs that people leave out or put in as they please. */
const bare = (text: string): string =>
  text
    .replace(/[аес]|\d+/g, (found) => LOOKALIKES[found] ?? found)
    .replace(/[\s\p{Pd}xх×:=+#!?,.]/giu, "");

/** In lower case, but for a first letter whose case tells "Bxc3" from the pawn's "bxc3". */
function folded(spelling: string): string {
  const lower = spelling.toLowerCase();
  const isLikeCapture =
    /^[a-t]{2}\d/.test(lower) && Math.abs(lower.charCodeAt(0) - lower.charCodeAt(1)) === 1;
  return isLikeCapture ? spelling.charAt(0) + lower.slice(1) : lower;
}

const onePerMove = (gestures: readonly Gesture[]): Gesture[] => [
  ...new Map(gestures.map((gesture) => [gesture.move, gesture])).values(),
];

/** The moves that a text could mean: as the game writes them, as the API does, or by their cells. */
export function gesturesTyped(
  rules: Rules,
  state: GameState,
  gestures: readonly Gesture[],
  text: string,
): Gesture[] {
  const spellingsOf = ({ move, from, to }: Gesture) =>
    [move, rules.notation(state, move), (from === null ? "" : makeCell(from)) + makeCell(to)].map(
      bare,
    );
  const typed = folded(bare(text));
  return onePerMove(gestures.filter((gesture) => spellingsOf(gesture).map(folded).includes(typed)));
}

/** What else could be played from, or failing that to, the first cell that a text names. */
export function gesturesNear(gestures: readonly Gesture[], text: string): Gesture[] {
  const [cell] = parseCells(bare(text).toLowerCase());
  const leaving = gestures.filter(({ from }) => from === cell);
  return onePerMove(leaving.length > 0 ? leaving : gestures.filter(({ to }) => to === cell));
}
