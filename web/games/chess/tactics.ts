// The names that players have for ways of winning a piece.

import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { fromOf, toOf } from "#core/games/chess/move";
import {
  colourOf,
  EMPTY,
  forwardOf,
  KING_STEPS,
  type KindLetter,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  sliderOf,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { after } from "../explainer";
import { kindOf, worthOf } from "./exchanges";

export type Tactic =
  | { readonly name: "fork"; readonly kinds: readonly [KindLetter, KindLetter] }
  | { readonly name: "pin" | "skewer" | "discovery"; readonly kind: KindLetter };

/** An enemy under attack, and any that stands next behind it on the attacker's line. */
interface Target {
  readonly cell: Cell;
  readonly behind?: Cell;
}

export function targetsOf(board: ChessBoard, from: Cell, side: Side): Target[] {
  const piece = board.pieceAt(from);
  const isEnemy = (cell: Cell) => (board.pieceAt(cell) & colourOf(other(side))) !== 0;
  const next = (cell: Cell, step: number): Cell =>
    board.pieceAt(cell + step) === EMPTY ? next(cell + step, step) : cell + step;
  const pawnSteps = piece & PAWN ? [forwardOf(side) - 1, forwardOf(side) + 1] : [];
  const leaps = (piece & KNIGHT ? KNIGHT_STEPS : pawnSteps).map((step) => ({ cell: from + step }));
  const slides = KING_STEPS.filter((_, index) => piece & sliderOf(index)).map((step) => {
    const cell = next(from, step);
    return isEnemy(cell) && isEnemy(next(cell, step))
      ? { cell, behind: next(cell, step) }
      : { cell };
  });
  return [...leaps, ...slides].filter(({ cell }) => isEnemy(cell));
}

/** How the side to move wins a piece, in a line of a blow, a defence and the capture. */
export function tacticOf(
  board: ChessBoard,
  [blow, defence, capture]: readonly number[],
): Tactic | null {
  if (blow === undefined || defence === undefined || capture === undefined) return null;
  if (!after(board, [blow, defence], () => board.isCapture(capture))) return null;
  const { side } = board;
  const [striker, taker, prey] = [toOf(blow), fromOf(capture), toOf(capture)];
  // A piece that has only just come there was not what the blow aimed at.
  if (toOf(defence) === prey) return null;
  const wasAimedAt = targetsOf(board, taker, side).some(({ cell }) => cell === prey);

  return after(board, [blow], (): Tactic | null => {
    const kindAt = (cell: Cell) => kindOf(board.pieceAt(cell));
    const worthAt = (cell: Cell) => worthOf(kindAt(cell));
    const kind = kindAt(prey);
    if (kind === "p") return null;
    const targets = targetsOf(board, striker, side);
    const aim = targets.find(({ cell }) => cell === prey);
    const isInDanger = (cell: Cell) =>
      worthAt(cell) > worthAt(striker) || !board.isAttacked(cell, other(side));
    const [second] = targets
      .map(({ cell }) => cell)
      .filter((cell) => cell !== prey && kindAt(cell) !== "p" && isInDanger(cell))
      .sort((a, b) => worthAt(b) - worthAt(a));

    if (taker === striker) {
      if (aim && second) return { name: "fork", kinds: [kindAt(second), kind] };
      const front = targets.find(({ behind }) => behind === prey);
      if (front && worthAt(front.cell) > worthAt(prey)) return { name: "skewer", kind };
    } else if (!wasAimedAt && targetsOf(board, taker, side).some(({ cell }) => cell === prey)) {
      return { name: "discovery", kind };
    }
    return aim?.behind && worthAt(aim.behind) > worthAt(prey) ? { name: "pin", kind } : null;
  });
}
