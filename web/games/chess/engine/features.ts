import { BISHOP, KIND, KING, PAWN } from "#core/games/chess/pieces";
import type { Side } from "#core/sides";
import { ORDINALS } from "./kinds";
import { countPawn, countShelter } from "./pawn-features";
import { countPost, countReach } from "./piece-features";
import { AT, type Survey, sideOf } from "./survey";

/** The worth of both sides' pieces at which the ending has begun. */
const ENDING_FORCE = 1200;
/** For each file of the board, and two fewer, about how much more there is at the start. */
const FORCE_BY_FILE = 1050;

/** By the ordinal of a kind, how hard such pieces bear on the enemy king. */
const menaces = new Int32Array(6);

export function measure(survey: Survey, counts: Float64Array): number {
  survey.take(counts);
  const { board, force } = survey;
  counts[AT.turn] = 1;
  countSide(survey, 0, board.side === 0 ? 1 : -1);
  countSide(survey, 1, board.side === 1 ? 1 : -1);
  const earliness =
    (force[0]! + force[1]! - ENDING_FORCE) / (FORCE_BY_FILE * (board.variant.size - 3));
  return 1 - Math.min(Math.max(earliness, 0), 1);
}

function countSide(survey: Survey, side: Side, sign: number): void {
  const { board, counts, men, menCount, geometry } = survey;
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
    if (kind === PAWN) countPawn(survey, side, cell, sign);
    else if (kind === KING) countShelter(survey, side, sign);
    else {
      countPost(survey, side, cell, sign);
      const menace = countReach(survey, side, cell, sign);
      menaces[ordinal]! += menace;
      if (menace > 0) attackers++;
      if (kind === BISHOP) bishops++;
    }
  }
  if (bishops > 1) counts[AT.bishopPair]! += sign;
  // One attacker is easily met. Several are far more than their sum.
  const concert = (sign * Math.min(attackers, 4)) / 2;
  for (let ordinal = 1; ordinal < menaces.length; ordinal++) {
    counts[AT.knightMenace + ordinal - 1]! += concert * menaces[ordinal]!;
    menaces[ordinal] = 0;
  }
}
