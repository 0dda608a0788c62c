import { BISHOP, KIND, KING, PAWN } from "#core/games/chess/pieces";
import type { Side } from "#core/sides";
import { ORDINALS } from "./kinds";
import { countPawn, countShelter } from "./pawn-features";
import { countMobility, countPlacement } from "./piece-features";
import { AT, type EvalInfo, sideOf } from "./survey";

/** The worth of both sides' pieces at which the ending has begun. */
const ENDING_FORCE = 1200;
/** For each file of the board, and two fewer, about how much more there is at the start. */
const FORCE_BY_FILE = 1050;

/** By the ordinal of a kind, how hard such pieces bear on the enemy king. */
const kingAttacks = new Int32Array(6);

export function measure(info: EvalInfo, counts: Float64Array): number {
  info.gather(counts);
  const { board, force } = info;
  counts[AT.turn] = 1;
  countSide(info, 0, board.side === 0 ? 1 : -1);
  countSide(info, 1, board.side === 1 ? 1 : -1);
  const earliness =
    (force[0]! + force[1]! - ENDING_FORCE) / (FORCE_BY_FILE * (board.variant.size - 3));
  return 1 - Math.min(Math.max(earliness, 0), 1);
}

function countSide(info: EvalInfo, side: Side, sign: number): void {
  const { board, counts, men, menCount, geometry } = info;
  let bishops = 0;
  let attackers = 0;
  for (let index = 0; index < menCount; index++) {
    const cell = men[index]!;
    const piece = board.pieces[cell]!;
    if (sideOf(piece) !== side) continue;
    const kind = piece & KIND;
    const ordinal = ORDINALS[kind]!;
    counts[AT.pawn + ordinal]! += sign;
    counts[AT.pawnCentre + ordinal]! += sign * (geometry.centre[cell]! - 0.5);
    counts[AT.pawnAdvance + ordinal]! += sign * (geometry.advance[side][cell]! - 0.25);
    if (kind === PAWN) countPawn(info, side, cell, sign);
    else if (kind === KING) countShelter(info, side, sign);
    else {
      countPlacement(info, side, cell, sign);
      const kingAttack = countMobility(info, side, cell, sign);
      kingAttacks[ordinal]! += kingAttack;
      if (kingAttack > 0) attackers++;
      if (kind === BISHOP) bishops++;
    }
  }
  if (bishops > 1) counts[AT.bishopPair]! += sign;
  // One attacker is easily met. Several are far more than their sum.
  const concert = (sign * Math.min(attackers, 4)) / 2;
  for (let ordinal = 1; ordinal < kingAttacks.length; ordinal++) {
    counts[AT.knightMenace + ordinal - 1]! += concert * kingAttacks[ordinal]!;
    kingAttacks[ordinal] = 0;
  }
}
