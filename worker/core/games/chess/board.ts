import { other, type Side } from "#core/sides";
import { type Cell, cellsOf, ROW, rankOf, rowsWithMargin } from "../cell";
import type { Board } from "../mechanics";
import { CASTLES, EN_PASSANT, fromOf, LONG_PAWN_STEP, promotionOf, toOf } from "./move";
import { generateMoves } from "./movegen";
import {
  colourOf,
  EMPTY,
  forwardOf,
  KING,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  OFF_BOARD,
  PAWN,
  sliderOf,
} from "./pieces";
import type { Castling, Variant } from "./variants";

export class ChessBoard implements Board {
  side: Side = 0;
  castlingRights = 0;
  /** The pawn that has just made a long step. It means nothing while `passedCells` is 0. */
  passer: Cell = 0;
  /** Where that pawn can be taken: bit 0 is the cell behind it, bit 1 the one behind that. */
  passedCells = 0;
  quietPlies = 0;
  moveNumber = 1;

  readonly cells: readonly Cell[];
  readonly pieces: Uint8Array;
  readonly kings: [Cell, Cell] = [0, 0];

  /** By cell, the castling rights that end when a move starts or ends there. */
  private readonly rightsAt: Uint8Array;
  private readonly undo: number[] = [];

  constructor(readonly variant: Variant) {
    const length = rowsWithMargin(variant.size) * ROW;
    this.cells = cellsOf(variant.size);
    this.pieces = new Uint8Array(length).fill(OFF_BOARD);
    for (const cell of this.cells) this.pieces[cell] = EMPTY;
    this.rightsAt = new Uint8Array(length);
    for (const { right, kingFrom, rookFrom } of variant.castlings) {
      this.rightsAt[kingFrom]! |= right;
      this.rightsAt[rookFrom]! |= right;
    }
  }

  pieceAt(cell: Cell): number {
    return this.pieces[cell] ?? OFF_BOARD;
  }

  /** A cell's rank, counted from 0 at that side's own back rank. */
  rankFrom(side: Side, cell: Cell): number {
    return side === 0 ? rankOf(cell) : this.variant.size - 1 - rankOf(cell);
  }

  isCapture(move: number): boolean {
    return this.pieceAt(toOf(move)) !== EMPTY || (move & EN_PASSANT) !== 0;
  }

  put(cell: Cell, piece: number): void {
    this.pieces[cell] = piece;
    if (piece & KING) this.kings[piece & colourOf(0) ? 0 : 1] = cell;
  }

  inCheck(side: Side = this.side): boolean {
    return this.isAttacked(this.kings[side], other(side));
  }

  isAttacked(cell: Cell, by: Side): boolean {
    const { pieces } = this;
    const colour = colourOf(by);
    const behind = cell - forwardOf(by);
    const pawn = colour | PAWN;
    if (pieces[behind - 1] === pawn || pieces[behind + 1] === pawn) return true;

    const knight = colour | KNIGHT;
    for (let index = 0; index < 8; index++) {
      if ((pieces[cell + KNIGHT_STEPS[index]!]! & knight) === knight) return true;
      const step = KING_STEPS[index]!;
      let seen = cell + step;
      if (pieces[seen] === (colour | KING)) return true;
      while (pieces[seen] === EMPTY) seen += step;
      const slider = colour | sliderOf(index);
      if ((pieces[seen]! & slider) === slider) return true;
    }
    return false;
  }

  generate(list: Int32Array, start: number): number {
    return generateMoves(this, list, start);
  }

  make(move: number): void {
    const { pieces, side } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = pieces[from]!;
    const victimCell = move & EN_PASSANT ? this.passer : to;
    const victim = pieces[victimCell]!;
    this.undo.push(victim, this.castlingRights, this.passer, this.passedCells, this.quietPlies);

    pieces[victimCell] = EMPTY;
    pieces[from] = EMPTY;
    this.put(to, promotionOf(move) ? promotionOf(move) | colourOf(side) : piece);
    if (move & CASTLES) this.swapRook(this.castlingTo(to));

    this.castlingRights &= ~(this.rightsAt[from]! | this.rightsAt[to]!);
    this.passer = to;
    this.passedCells = move & LONG_PAWN_STEP ? (1 << (Math.abs(to - from) / ROW - 1)) - 1 : 0;
    this.quietPlies = piece & PAWN || victim ? 0 : this.quietPlies + 1;
    this.moveNumber += side;
    this.side = other(side);
  }

  unmake(move: number): void {
    const { pieces, undo } = this;
    this.side = other(this.side);
    this.moveNumber -= this.side;
    this.quietPlies = undo.pop()!;
    this.passedCells = undo.pop()!;
    this.passer = undo.pop()!;
    this.castlingRights = undo.pop()!;

    const to = toOf(move);
    if (move & CASTLES) this.swapRook(this.castlingTo(to));
    this.put(fromOf(move), promotionOf(move) ? PAWN | colourOf(this.side) : pieces[to]!);
    pieces[to] = EMPTY;
    pieces[move & EN_PASSANT ? this.passer : to] = undo.pop()!;
  }

  /** The castling that brings a king to this cell. */
  castlingTo(kingTo: Cell): Castling {
    return this.variant.castlings.find((castling) => castling.kingTo === kingTo)!;
  }

  private swapRook({ rookFrom, rookTo }: Castling): void {
    const moved = this.pieces[rookFrom]!;
    this.pieces[rookFrom] = this.pieces[rookTo]!;
    this.pieces[rookTo] = moved;
  }
}
