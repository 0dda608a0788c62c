import type { Cell } from "#core/games/cell";
import {
  BISHOP,
  colourOf,
  EMPTY,
  forwardOf,
  KIND,
  KNIGHT,
  OFF_BOARD,
  ROOK,
} from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { kingSteps, STEPS } from "./geometry";
import { ORDINALS } from "./material";
import { pawnsOf, piecesOf, type TrackedBoard } from "./tracked-board";

// A side's attackers of a cell are a bit for the ordinal of each kind, and one for there being two.
export const BY_PAWN = 1;
export const BY_KING = 64;
export const TWICE = 128;

/** One more than the ordinal of the least of these attackers, or 0 if there is none. */
export const leastOf = (attackers: number): number => 32 - Math.clz32(attackers & -attackers);

/** Every cell of either board, with its margin, is below this. */
const CELLS = 448;

/** By a cell's distance from the enemy king, how hard an attack on it bears on him. */
const MENACE = Uint8Array.of(2, 2, 1, 0, 0, 0, 0, 0, 0, 0);

/** Which kinds attack each cell, and how much each piece reaches. */
export class AttackMap {
  /** By a piece's cell: its moves that no pawn forbids, and how hard it bears on the enemy king. */
  readonly mobility = new Uint8Array(CELLS);
  readonly menace = new Uint8Array(CELLS);

  private readonly attackers = new Uint8Array(2 * CELLS);
  /** Of the position that was mapped last. */
  private key = 0;
  private lock = 0;

  constructor(private readonly tracked: TrackedBoard) {}

  by(side: Side, cell: Cell): number {
    return this.attackers[side * CELLS + cell]!;
  }

  update(): this {
    const { key, lock } = this.tracked;
    if (key === this.key && lock === this.lock) return this;
    this.key = key;
    this.lock = lock;
    this.attackers.fill(0);
    // First, since a piece's mobility depends on the enemy's pawns.
    this.mapPawnsAndKing(0);
    this.mapPawnsAndKing(1);
    this.mapPieces(0);
    this.mapPieces(1);
    return this;
  }

  private mapPawnsAndKing(side: Side): void {
    const { attackers } = this;
    const { men, board } = this.tracked;
    const ahead = side * CELLS + forwardOf(side);
    for (let index = men.size(pawnsOf(side)) - 1; index >= 0; index--) {
      const cell = men.at(pawnsOf(side), index);
      mark(attackers, ahead + cell - 1, BY_PAWN);
      mark(attackers, ahead + cell + 1, BY_PAWN);
    }
    const king = side * CELLS + board.kings[side];
    for (let index = 0; index < 8; index++) mark(attackers, king + STEPS[index]!, BY_KING);
  }

  private mapPieces(side: Side): void {
    const { men } = this.tracked;
    for (let index = men.size(piecesOf(side)) - 1; index >= 0; index--) {
      this.mapPiece(side, men.at(piecesOf(side), index));
    }
  }

  private mapPiece(side: Side, from: Cell): void {
    const { attackers } = this;
    const { pieces, kings } = this.tracked.board;
    const kind = pieces[from]! & KIND;
    const bit = 1 << ORDINALS[kind]!;
    const own = side * CELLS;
    const enemy = CELLS - own;
    const king = kings[other(side)];
    const enemyColour = colourOf(other(side));
    let mobility = 0;
    let menace = 0;
    const last = kind & KNIGHT ? 16 : kind & BISHOP ? 8 : 4;
    for (let index = kind & ROOK ? 0 : kind & BISHOP ? 4 : 8; index < last; index++) {
      const step = STEPS[index]!;
      for (let to = from + step; ; to += step) {
        const found = pieces[to]!;
        if (found === OFF_BOARD) break;
        mark(attackers, own + to, bit);
        if (found !== EMPTY && !(found & enemyColour)) break;
        mobility += ~attackers[enemy + to]! & BY_PAWN;
        menace += MENACE[kingSteps(to, king)]!;
        if (found !== EMPTY || index >= 8) break;
      }
    }
    this.mobility[from] = mobility;
    this.menace[from] = menace;
  }
}

/** Adding 127 carries into TWICE if any attacker was there already. */
function mark(attackers: Uint8Array, at: number, bit: number): void {
  attackers[at]! |= bit | ((attackers[at]! + 127) & TWICE);
}
