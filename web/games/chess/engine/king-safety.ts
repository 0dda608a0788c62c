// The danger that a king is in from the enemy's pieces.

import type { ChessBoard } from "#core/games/chess/board";
import { colourOf, EMPTY, KIND, OFF_BOARD } from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { type AttackMap, BY_KING, TWICE } from "./attack-map";
import { firstSeen, GOERS, STEPS } from "./geometry";
import { KINDS_IN_ORDER, ORDINALS } from "./material";
import { CHECKS, FLIGHTS, KINDS, OPEN_LINES, PINNED, WEAK_RING, weights } from "./weights";

/** For each of `STEPS`, the attackers that would give check along it. */
const CHECKERS = GOERS.map((goer) =>
  KINDS_IN_ORDER.reduce((bits, kind, ordinal) => (kind & goer ? bits | (1 << ordinal) : bits), 0),
);

/** `isBesieged` is 1 if more than one piece bears on him. */
export function addRing(
  board: ChessBoard,
  attacks: AttackMap,
  side: Side,
  isBesieged: number,
): void {
  const sign = side === board.side ? 1 : -1;
  const king = board.kings[side];
  const taken = colourOf(side) | OFF_BOARD;
  let weak = 0;
  let flights = 0;
  for (let index = 0; index < 8; index++) {
    const cell = king + STEPS[index]!;
    if (!attacks.by(other(side), cell)) flights += board.pieces[cell]! & taken ? 0 : 1;
    else if (attacks.by(side, cell) === BY_KING) weak++;
  }
  weights.add(WEAK_RING, isBesieged * 5 + Math.min(weak, 4), sign);
  weights.add(FLIGHTS, isBesieged * 4 + Math.min(flights, 3), sign);
}

/** The lines that lead to him: how open they are, who could check on them, and who is pinned. */
export function addLines(
  board: ChessBoard,
  attacks: AttackMap,
  side: Side,
  isBesieged: number,
): void {
  const { pieces } = board;
  const sign = side === board.side ? 1 : -1;
  const enemy = other(side);
  const king = board.kings[side];
  let safe = 0;
  let risky = 0;
  let open = 0;
  for (let index = 0; index < 16; index++) {
    const step = STEPS[index]!;
    for (let cell = king + step; ; cell += step) {
      const found = pieces[cell]!;
      if (found !== EMPTY && !(found & colourOf(side))) break;
      const attackers = attacks.by(enemy, cell);
      const guards = attacks.by(side, cell);
      if (!guards || (guards === BY_KING && attackers & TWICE))
        safe |= attackers & CHECKERS[index]!;
      else risky |= attackers & CHECKERS[index]!;
      if (index >= 8) break;
      if (found === EMPTY) {
        open++;
        continue;
      }
      const pinner = colourOf(enemy) | GOERS[index]!;
      if ((pieces[firstSeen(pieces, cell, step)]! & pinner) === pinner) {
        weights.add(PINNED, ORDINALS[found & KIND]!, sign);
      }
      break;
    }
  }
  weights.add(OPEN_LINES, isBesieged, Math.imul(sign, open));
  const role = sign > 0 ? 0 : 2;
  addChecks(role, safe, sign);
  addChecks(role + 1, risky & ~safe, sign);
}

function addChecks(sort: number, checkers: number, sign: number): void {
  for (let rest = checkers; rest; rest &= rest - 1) {
    weights.add(CHECKS, sort * KINDS + 31 - Math.clz32(rest & -rest), sign);
  }
}
