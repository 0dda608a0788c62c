import { ok } from "#core/refusal";
import { fileOf, makeCell, parseCell, rankOf } from "../cell";
import { type Mechanics, rulesOf } from "../mechanics";
import { badPosition, joinFields, makePlacement, parseSetup } from "../position";
import type { Game } from "../rules";
import { CaroBoard, MARK_LETTERS, WINNING_RULES, type WinningRule } from "./board";

export type CaroOptions = { readonly size: number; readonly rule: WinningRule };

export function caroMechanics({ size, rule }: CaroOptions): Mechanics<CaroBoard> {
  return {
    size,
    marks: "chosen",
    usualStart: `${makePlacement(size, () => "")} x`,
    noGivenStart: badPosition(
      "no-start",
      'Caro always starts from an empty board. Give "moves" instead of "start".',
    ),

    parsePosition(position) {
      const setup = parseSetup(position, size, MARK_LETTERS.join(""), MARK_LETTERS);
      return setup.ok ? ok(new CaroBoard(size, rule, setup.value)) : setup;
    },

    makePosition: (board) =>
      joinFields(
        makePlacement(size, (cell) => board.letterAt(cell)),
        MARK_LETTERS[board.side],
      ),

    makeMove: makeCell,

    parseMove(board, text) {
      const cell = parseCell(text);
      const isOnBoard = cell !== undefined && Math.max(fileOf(cell), rankOf(cell)) < size;
      return isOnBoard && board.winner === null && !board.letterAt(cell) ? cell : undefined;
    },

    outcome(board) {
      if (board.winner !== null) return { winner: board.winner, reason: "five" };
      return board.isFull() ? { winner: null, reason: "board-full" } : null;
    },
  };
}

export const caro: Game<CaroOptions, "caro.title"> = {
  defaults: { size: 12, rule: "freestyle" },
  allowed: { size: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20], rule: WINNING_RULES },
  title: () => "caro.title",
  rules: (options) => rulesOf(caroMechanics(options)),
};
