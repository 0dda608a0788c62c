// The sum of a position's features: material, pawns, activity, threats and king safety.

import { type Cell, ROW } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { BISHOP, EMPTY, forwardOf, KIND, ROOK } from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { type AttackMap, BY_PAWN, leastOf } from "./attack-map";
import { kingSteps } from "./geometry";
import { addLines, addRing } from "./king-safety";
import { ORDINALS } from "./material";
import { PawnStructure } from "./pawns";
import { pawnsOf, piecesOf, type TrackedBoard } from "./tracked-board";
import {
  ATTACKERS,
  BISHOP_PAIR,
  BISHOP_PAWNS,
  FILE,
  FILES,
  KINDS,
  KING_DISTANCE,
  MATERIAL,
  MAY_CASTLE,
  MENACE,
  MOBILITIES,
  MOBILITY,
  OPEN_FILE,
  OUTPOST,
  PASSED_PATH,
  type Places,
  RANK,
  RANKS,
  SPAN,
  THREAT,
  TURN,
  UNSTOPPABLE,
  weights,
} from "./weights";

/** The worth of both sides' pieces at which the ending has begun. */
const ENDING_FORCE = 1200;
/** For each file of the board, and three fewer, about how much more there is at the start. */
const FORCE_BY_FILE = 1050;

/** By a piece's moves, the band that they are in. The first few matter most. */
const MOBILITY_BANDS = Uint8Array.from({ length: 64 }, (_, moves) =>
  Math.min(moves, Math.round(2.3 * Math.sqrt(moves)), MOBILITIES - 1),
);

const shadeOf = (cell: Cell) => (cell ^ (cell >> 5)) & 1;

/** How a piece of this ordinal would stand on a cell: its least attacker, and whether it has a guard. */
export const dangerOf = (ordinal: number, attackers: number, guards: number): number =>
  (ordinal * ATTACKERS + leastOf(attackers)) * 2 + (guards ? 1 : 0);
export const DANGERS = KINDS * ATTACKERS * 2;

export class Features {
  private readonly board: ChessBoard;
  private readonly pawns: PawnStructure;

  constructor(
    private readonly tracked: TrackedBoard,
    private readonly attacks: AttackMap,
    private readonly places: Places,
  ) {
    this.board = tracked.board;
    this.pawns = new PawnStructure(tracked, places);
  }

  sum(): number {
    const { side, variant } = this.board;
    const { force } = this.tracked;
    this.attacks.update();
    this.pawns.begin();
    weights.add(TURN, 0, 1);
    this.addSide(side, 1);
    this.addSide(other(side), -1);
    const earliness = (force[0]! + force[1]! - ENDING_FORCE) / (FORCE_BY_FILE * (variant.size - 3));
    return weights.total(1 - Math.min(Math.max(earliness, 0), 1));
  }

  private addSide(side: Side, sign: number): void {
    const { board, attacks } = this;
    const { men } = this.tracked;
    const darkPawns = this.addPawns(side, sign);
    let bishops = 0;
    let besiegers = 0;
    for (let index = men.size(piecesOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(piecesOf(side), index);
      this.addPiece(side, cell, sign);
      this.addPlacement(side, cell, sign);
      if (attacks.menace[cell]) besiegers++;
      if ((board.pieces[cell]! & KIND) !== BISHOP) continue;
      bishops |= 1 << shadeOf(cell);
      const alike = shadeOf(cell) ? men.size(pawnsOf(side)) - darkPawns : darkPawns;
      weights.add(BISHOP_PAWNS, 0, Math.imul(sign, alike));
    }
    if (bishops === 3) weights.add(BISHOP_PAIR, 0, sign);
    if ((board.castlingRights >> (2 * side)) & 3) weights.add(MAY_CASTLE, 0, sign);
    if (besiegers > 0) this.addMenace(side, besiegers, sign);
    addRing(board, attacks, other(side), besiegers > 1 ? 1 : 0);
    addLines(board, attacks, other(side), besiegers > 1 ? 1 : 0);
  }

  /** What the pieces do to the pawns. Returns how many pawns stand on dark cells. */
  private addPawns(side: Side, sign: number): number {
    const { men } = this.tracked;
    let dark = 0;
    for (let index = men.size(pawnsOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(pawnsOf(side), index);
      dark += 1 - shadeOf(cell);
      if (this.attacks.by(other(side), cell)) this.addThreat(side, cell, sign);
      if (this.pawns.hasPasserOnFile(side, cell)) this.addPath(side, cell, sign);
    }
    return dark;
  }

  /** Whether a passed pawn is blocked, would be taken, or is free to go on. */
  private addPath(side: Side, cell: Cell, sign: number): void {
    const { board, attacks, tracked } = this;
    const enemy = other(side);
    const stop = cell + forwardOf(side);
    const steps = tracked.stepsToPromote(side, cell);
    const isHeld = attacks.by(enemy, stop) && !attacks.by(side, stop);
    weights.add(
      PASSED_PATH,
      (board.pieces[stop] !== EMPTY ? 0 : isHeld ? 1 : 2) * SPAN + steps,
      sign,
    );
    if (tracked.force[enemy]) return;
    const goal = cell + steps * (side === 0 ? ROW : -ROW);
    const chase = kingSteps(board.kings[enemy], goal) - (sign > 0 ? 0 : 1);
    if (chase > steps) weights.add(UNSTOPPABLE, 0, sign);
  }

  private addPiece(side: Side, cell: Cell, sign: number): void {
    const { places, attacks } = this;
    const ordinal = ORDINALS[this.board.pieces[cell]! & KIND]!;
    weights.add(MATERIAL, ordinal, sign);
    weights.add(RANK, ordinal * RANKS + places.rank(side, cell), sign);
    weights.add(FILE, ordinal * FILES + places.file(cell), sign);
    weights.add(MOBILITY, ordinal * MOBILITIES + MOBILITY_BANDS[attacks.mobility[cell]!]!, sign);
    if (attacks.by(other(side), cell)) this.addThreat(side, cell, sign);
  }

  /** Where a piece stands to the kings and the pawns. */
  private addPlacement(side: Side, cell: Cell, sign: number): void {
    const { pawns } = this;
    const { pieces, kings, variant } = this.board;
    const kind = pieces[cell]! & KIND;
    const ordinal = ORDINALS[kind]!;
    weights.add(KING_DISTANCE, ordinal, Math.imul(sign, kingSteps(cell, kings[side]) - 4));
    weights.add(
      KING_DISTANCE,
      KINDS + ordinal,
      Math.imul(sign, kingSteps(cell, kings[other(side)]) - 6),
    );
    if (kind & ROOK) {
      if (pawns.hasPawnOnFile(side, cell)) return;
      weights.add(OPEN_FILE, 2 * ordinal + (pawns.hasPawnOnFile(other(side), cell) ? 0 : 1), sign);
    } else if (this.attacks.by(side, cell) & BY_PAWN) {
      if (2 * this.tracked.stepsToPromote(side, cell) <= variant.size)
        weights.add(OUTPOST, ordinal, sign);
    }
  }

  private addThreat(side: Side, cell: Cell, sign: number): void {
    const { attacks } = this;
    const ordinal = ORDINALS[this.board.pieces[cell]! & KIND]!;
    const danger = dangerOf(ordinal, attacks.by(other(side), cell), attacks.by(side, cell));
    weights.add(THREAT, (sign > 0 ? 0 : DANGERS) + danger, sign);
  }

  /** One besieger is easily met. Several are far more than their sum. */
  private addMenace(side: Side, besiegers: number, sign: number): void {
    const { men } = this.tracked;
    for (let index = men.size(piecesOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(piecesOf(side), index);
      const menace = this.attacks.menace[cell]!;
      const ordinal = ORDINALS[this.board.pieces[cell]! & KIND]!;
      if (menace)
        weights.add(MENACE, ordinal * 4 + Math.min(besiegers, 4) - 1, Math.imul(sign, menace));
    }
  }
}
