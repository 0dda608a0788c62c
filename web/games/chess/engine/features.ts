// Counts what the evaluation weighs: material, pawn structure, king safety and piece activity.

import {
  type Cell,
  cellsOf,
  distance,
  fileOf,
  ROW,
  rankOf,
  rowsWithMargin,
} from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import {
  BISHOP,
  colourOf,
  EMPTY,
  forwardOf,
  KIND,
  KING,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  ROOK,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { placesOf } from "../../../engine/weights";
import { ORDINALS, WORTHS } from "./material";
import weights from "./weights.json" with { type: "json" };

const AT = placesOf(weights);

/** The worth of both sides' pieces at which the ending has begun. */
const ENDING_FORCE = 1200;
/** For each file of the board, and two fewer, about how much more there is at the start. */
const FORCE_BY_FILE = 1050;

/** By the ordinal of a kind, how hard such pieces bear on the enemy king. */
const kingAttacks = new Int32Array(6);

/** The `Measure` of a chess position. */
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

/** By the steps that a pawn has left to promote. */
const NEARNESS = Float64Array.from({ length: 10 }, (_, steps) => 0.6 ** (steps - 1));

function countPawn(info: EvalInfo, side: Side, cell: Cell, sign: number): void {
  const { board, counts, pawnRanks } = info;
  const { pieces } = board;
  const own = pawnRanks[side];
  const enemy = pawnRanks[other(side)];
  const pawn = colourOf(side) | PAWN;
  const behind = cell - forwardOf(side);
  const column = cell & 31;
  const row = cell >> 5;
  const ahead = side === 0 ? -2 << row : (1 << row) - 1;

  if (own[column]! & ahead) counts[AT.doubled]! += sign;
  else if (!((enemy[column - 1]! | enemy[column]! | enemy[column + 1]!) & ahead)) {
    countPassedPawn(board, counts, side, cell, sign);
  }
  if (!(own[column - 1]! | own[column + 1]!)) counts[AT.isolated]! += sign;
  if (pieces[behind - 1] === pawn || pieces[behind + 1] === pawn) counts[AT.supported]! += sign;
  if (pieces[cell + 1] === pawn) counts[AT.abreast]! += sign;
  counts[AT.centralPawnAdvance]! += sign * info.geometry.pawnSpace[side][cell]!;
}

function countPassedPawn(
  board: ChessBoard,
  counts: Float64Array,
  side: Side,
  cell: Cell,
  sign: number,
): void {
  const stop = cell + forwardOf(side);
  const stepsLeft = board.variant.size - 1 - board.rankFrom(side, cell);
  const nearness = sign * NEARNESS[stepsLeft]!;
  counts[AT.passed]! += sign;
  counts[AT.passedNearness]! += nearness;
  if (board.pieces[stop] !== EMPTY) counts[AT.passedBlocked]! += nearness;
  counts[AT.passedOwnKing]! += nearness * (distance(board.kings[side], stop) - 3);
  counts[AT.passedEnemyKing]! += nearness * (distance(board.kings[other(side)], stop) - 3);
}

/** The pawns on the king's file and those beside it. */
function countShelter({ board, counts, pawnRanks }: EvalInfo, side: Side, sign: number): void {
  const king = board.kings[side];
  const forward = forwardOf(side);
  const pawn = colourOf(side) | PAWN;
  const file = fileOf(king);
  const middle = king + (file === 0 ? 1 : file === board.variant.size - 1 ? -1 : 0);
  for (let cell = middle - 1; cell <= middle + 1; cell++) {
    if (board.pieces[cell + forward] === pawn) counts[AT.shieldClose]! += sign;
    else if (board.pieces[cell + 2 * forward] === pawn) counts[AT.shieldFar]! += sign;
    else if (!pawnRanks[side][cell & 31]) counts[AT.kingOpenFile]! += sign;
  }
  if ((board.castlingRights >> (2 * side)) & 3) counts[AT.mayCastle]! += sign;
}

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
function countMobility(info: EvalInfo, side: Side, from: Cell, sign: number): number {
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

function countPlacement(info: EvalInfo, side: Side, cell: Cell, sign: number): void {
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

/** What is noted in one pass over a board, for the counting of its features. Reused, for speed. */
export class EvalInfo {
  readonly geometry: ReturnType<typeof geometryOf>;
  counts: Float64Array = new Float64Array(0);
  /** The occupied cells. */
  readonly men: Int32Array;
  menCount = 0;
  /** By side and column, a bit for each row that has a pawn. */
  readonly pawnRanks = [new Int32Array(ROW), new Int32Array(ROW)] as const;
  /** By cell, the colours of the pawns that attack it. */
  readonly pawnAttacks: Uint8Array;
  /** By side: how many pawns, and the worth of the other pieces but the king. */
  readonly pawns = new Int32Array(2);
  readonly force = new Int32Array(2);

  constructor(readonly board: ChessBoard) {
    this.geometry = geometryOf(board.variant.size);
    this.men = new Int32Array(board.cells.length);
    this.pawnAttacks = new Uint8Array(board.pieces.length);
  }

  gather(counts: Float64Array): void {
    const { men, pawnRanks, pawnAttacks, pawns, force } = this;
    const { cells, pieces } = this.board;
    pawnRanks[0].fill(0);
    pawnRanks[1].fill(0);
    pawnAttacks.fill(0);
    pawns[0] = pawns[1] = force[0] = force[1] = 0;
    let count = 0;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index]!;
      const piece = pieces[cell]!;
      if (piece === EMPTY) continue;
      men[count++] = cell;
      const side = sideOf(piece);
      if (piece & PAWN) {
        pawns[side]!++;
        pawnRanks[side][cell & 31]! |= 1 << (cell >> 5);
        pawnAttacks[cell + forwardOf(side) - 1]! |= colourOf(side);
        pawnAttacks[cell + forwardOf(side) + 1]! |= colourOf(side);
      } else if (!(piece & KING)) force[side]! += WORTHS[piece & 31]!;
    }
    this.menCount = count;
    this.counts = counts;
  }
}

const sideOf = (piece: number): Side => (piece & colourOf(0) ? 0 : 1);

/** Measures of each cell from 0 to 1, so that one set of weights serves both sizes of board. */
function geometryOf(size: number) {
  const last = size - 1;
  const inward = (index: number) => Math.min(index, last - index) / (size / 2 - 1);
  const table = (side: Side, at: (file: number, rank: number) => number) => {
    const values = new Float64Array(rowsWithMargin(size) * ROW);
    for (const cell of cellsOf(size)) {
      values[cell] = at(fileOf(cell), side === 0 ? rankOf(cell) : last - rankOf(cell));
    }
    return values;
  };
  const bySide = (at: (file: number, rank: number) => number) =>
    [table(0, at), table(1, at)] as const;
  return {
    centre: table(0, (file, rank) => (Math.sqrt(inward(file)) + Math.sqrt(inward(rank))) / 2),
    advance: bySide((_, rank) => rank / last),
    pawnSpace: bySide((file, rank) => inward(file) ** 2 * Math.min((rank - 1) / (size / 2 - 2), 1)),
  };
}
