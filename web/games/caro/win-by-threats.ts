// Proving a win by fours and threes. A defence is left untried only if it leaves the threat whole.

import type { Cell } from "#core/games/cell";
import { other, type Side } from "#core/sides";
import { Budget } from "../../engine/budget";
import type { Threats } from "./threats";

const NODES = 3000;
/** Of the threes that the attacker could make at each turn, how many are tried. */
const MOST_THREES = 8;

interface Limits {
  /** The attacker's threats. A block of a four is not counted. */
  readonly mostThreats: number;
  /** The win must begin with this move. */
  readonly first?: Cell;
  /** Moves to try before others. */
  readonly hints?: readonly Cell[];
}

/** The attacker is to move. The line ends in a five, after the longest defence. Null proves nothing. */
export function winByThreats(
  threats: Threats,
  attacker: Side,
  { mostThreats, first, hints = [] }: Limits,
): Cell[] | null {
  const defender = other(attacker);
  const budget = new Budget({ nodes: NODES });
  const placed: number[] = [];
  /** By the marks that have been added, which many orders of moves come to. */
  const known = new Map<string, { left: number; line: Cell[] | null }>();

  function play(side: Side, cell: Cell, playOn: () => Cell[] | null): Cell[] | null {
    placed.push(side === attacker ? cell : -cell);
    const rest = threats.supposing(side, cell, playOn);
    placed.pop();
    return rest && [cell, ...rest];
  }

  function attack(left: number): Cell[] | null {
    const key = [...placed].sort().join();
    const earlier = known.get(key);
    if (earlier && (earlier.line || earlier.left >= left)) return earlier.line;
    const line = budget.spend() ? findAttack(left) : null;
    known.set(key, { left, line });
    return line;
  }

  function findAttack(left: number): Cell[] | null {
    const { fives, fours, threes } = threats.prospectsOf(attacker);
    if (fives.length > 0) return fives.slice(0, 1);
    const [block] = threats.prospectsOf(defender).fives;
    if (block !== undefined) return play(attacker, block, () => defend(left));
    if (left === 0) return null;
    const finish = fours.find((cell) => threats.isUnstoppable(attacker, cell));
    if (finish !== undefined) return play(attacker, finish, () => defend(0));
    if (left === 1) return null;

    const hinted = hints.filter((cell) => fours.includes(cell) || threes.includes(cell));
    for (const cell of new Set([...hinted, ...fours, ...threes.slice(0, MOST_THREES)])) {
      const line = play(attacker, cell, () => defend(left - 1));
      if (line || budget.isSpent) return line;
    }
    return null;
  }

  function defend(left: number): Cell[] | null {
    const { fives, fours } = threats.prospectsOf(attacker);
    const [five] = fives;
    const threat = five ?? fours.find((cell) => threats.isUnstoppable(attacker, cell));
    if (threat === undefined) return null;
    const counters = threats.prospectsOf(defender);
    if (counters.fives.length > 0) return null;

    const isWhole = () =>
      five === undefined ? threats.isUnstoppable(attacker, threat) : threats.wins(attacker, five);
    const parries = threats
      .parriesOf(attacker, threat)
      .filter((cell) => !threats.supposing(defender, cell, isWhole));
    let longest: Cell[] = [];
    for (const cell of new Set([...parries, ...(five === undefined ? counters.fours : [])])) {
      const line = play(defender, cell, () => attack(left));
      if (!line) return null;
      // A four that only puts the end off would clutter the line.
      if (parries.includes(cell) && line.length > longest.length) longest = line;
    }
    return longest;
  }

  if (first !== undefined && threats.wins(attacker, first)) return [first];
  for (let left = 1; left <= mostThreats && !budget.isSpent; left++) {
    const line = first === undefined ? attack(left) : play(attacker, first, () => defend(left - 1));
    if (line) return line;
  }
  return null;
}
