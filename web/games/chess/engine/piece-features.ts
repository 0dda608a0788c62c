import { type Cell, ROW } from "#core/games/cell";
import {
  BISHOP,
  colourOf,
  EMPTY,
  KIND,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  ROOK,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { ORDINALS, WORTHS } from "./kinds";
import { AT, type EvalInfo } from "./survey";

/** The first few moves that a piece has matter most. */
const MOBILITY = Float64Array.from({ length: 64 }, (_, moves) => Math.sqrt(moves) - 2);

/** By the step from a king, plus ZONE_MIDDLE: 2 beside it, 1 a cell further off. */
const ZONE_MIDDLE = 16 * ROW;
const ZONE = new Uint8Array(2 * ZONE_MIDDLE);
for (let rise = -2; rise <= 2; rise++) {
  for (let run = -2; run <= 2; run++) {
    ZONE[ZONE_MIDDLE + rise * ROW + run] = Math.abs(rise) < 2 && Math.abs(run) < 2 ? 2 : 1;
  }
}

/** A piece attacked by one worth this much less has to move. */
const CLEARLY_LESS = 150;

/** Counts where a piece can go and what it attacks. Returns how hard it bears on the enemy king. */
export function countMobility(info: EvalInfo, side: Side, from: Cell, sign: number): number {
  const { board, counts, pawnAttacks } = info;
  const { pieces } = board;
  const kind = pieces[from]! & KIND;
  const enemy = colourOf(other(side));
  const zone = ZONE_MIDDLE - board.kings[other(side)];
  const worthAttacking = WORTHS[kind]! + CLEARLY_LESS;
  let moves = 0;
  let kingAttack = 0;
  let attacks = 0;

  // The knight's eight leaps come after the eight slides.
  const last = kind & KNIGHT ? 16 : kind & BISHOP ? 8 : 4;
  for (let index = kind & ROOK ? 0 : kind & BISHOP ? 4 : 8; index < last; index++) {
    const step = index < 8 ? KING_STEPS[index]! : KNIGHT_STEPS[index - 8]!;
    for (let to = from + step; ; to += step) {
      const found = pieces[to]!;
      if (found !== EMPTY && !(found & enemy)) break;
      kingAttack += ZONE[zone + to]!;
      if (!(pawnAttacks[to]! & enemy)) moves++;
      if (WORTHS[found & KIND]! > worthAttacking) attacks++;
      if (found !== EMPTY || index >= 8) break;
    }
  }
  counts[AT.knightMobility + ORDINALS[kind]! - 1]! += sign * MOBILITY[moves]!;
  counts[sign > 0 ? AT.waiterAttacked : AT.moverAttacked]! -= sign * attacks;
  return kingAttack;
}

export function countPlacement(info: EvalInfo, side: Side, cell: Cell, sign: number): void {
  const { board, counts, pawnRanks, pawnAttacks } = info;
  const kind = board.pieces[cell]! & KIND;
  const column = cell & 31;
  const advance = info.geometry.advance[side][cell]!;
  if (pawnAttacks[cell]! & colourOf(other(side))) {
    counts[sign > 0 ? AT.moverAttacked : AT.waiterAttacked]! += sign;
  }
  if (kind === ROOK && !pawnRanks[side][column]) {
    counts[AT.rookOpenFile]! += sign;
    if (!pawnRanks[other(side)][column]) counts[AT.rookNoPawns]! += sign;
  }
  if (kind & ROOK) return;
  if (advance === 0) counts[AT.undeveloped]! += sign;
  else if (advance > 0.4 && pawnAttacks[cell]! & colourOf(side)) {
    const row = cell >> 5;
    const chasers = pawnRanks[other(side)][column - 1]! | pawnRanks[other(side)][column + 1]!;
    if (!(chasers & (side === 0 ? -2 << row : (1 << row) - 1))) counts[AT.outpost]! += sign;
  }
}
