// The conventions that gomoku's file formats share.

import { type Cell, cellAt } from "../cell";
import { type Draft, type Fault, unsupported } from "../format";
import { CaroBoard, WINNING_RULES, type WinningRule } from "./board";

/** Columns and rows count from 0 at the top left. Null off the board. */
export function cellFromTop(size: number, column: number, row: number): Cell | null {
  const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < size;
  return isInside ? cellAt(column, size - 1 - row) : null;
}

/** Names, and the numbers that Gomocup gives its rules. */
const RULE_NAMES: readonly (readonly [RegExp, readonly WinningRule[]])[] = [
  [/renju/i, []],
  [/^(0$|free)/i, ["freestyle"]],
  [/^(1$|exact|standard)/i, ["exact"]],
  [/^(blocked|caro)/i, ["blocked"]],
  // These do not say what wins.
  [/^($|gomoku|swap|fastgame)/i, WINNING_RULES],
];

/** A reading for each rule that the name could mean. */
export function draftsUnder(
  ruleName: string,
  size: number,
  draft: Omit<Draft, "options">,
  opening = "free",
): Draft[] | Fault {
  const rules = RULE_NAMES.find(([pattern]) => pattern.test(ruleName))?.[1] ?? [];
  if (rules.length === 0) return unsupported("rule", ruleName);
  return rules.map((rule) => ({ ...draft, options: { size, rule, opening }, numbersPlies: true }));
}

/**
 * In Gomocup's Caro neither six nor a blocked five wins, and each of our rules forbids only one of
 * them. This is the rule that judges these moves alike, or null if the game has both.
 */
export function ruleLikeGomocupCaro(
  size: number,
  moves: readonly (Cell | null)[],
): WinningRule | null {
  const winsUnder = (rule: WinningRule) => {
    const board = new CaroBoard(size, rule, { placement: new Map(), side: 0, rest: [] });
    return moves.map((cell) => {
      board.winner = null;
      if (cell !== null) board.make(cell);
      return board.winner !== null;
    });
  };
  const [blocked, exact] = [winsUnder("blocked"), winsUnder("exact")];
  const hasSix = blocked.some((wins, ply) => wins && !exact[ply]);
  const hasBlockedFive = exact.some((wins, ply) => wins && !blocked[ply]);
  if (!hasSix) return "blocked";
  return hasBlockedFive ? null : "exact";
}
