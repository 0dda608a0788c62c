// The conventions that gomoku's file formats share.

import { type Cell, cellAt } from "../cell";
import { type Draft, type Fault, unsupported } from "../format";
import { WINNING_RULES, type WinningRule } from "./board";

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
): Draft[] | Fault {
  const rules = RULE_NAMES.find(([pattern]) => pattern.test(ruleName))?.[1] ?? [];
  if (rules.length === 0) return unsupported("rule", ruleName);
  return rules.map((rule) => ({ ...draft, options: { size, rule }, numbersPlies: true }));
}
