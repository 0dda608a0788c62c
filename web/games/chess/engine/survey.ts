import { cellsOf, fileOf, ROW, rankOf, rowsWithMargin } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { colourOf, EMPTY, forwardOf, KING, PAWN } from "#core/games/chess/pieces";
import type { Side } from "#core/sides";
import { placesOf } from "../../../engine/weights";
import { WORTHS } from "./kinds";
import weights from "./weights.json" with { type: "json" };

export const AT = placesOf(weights);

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

// The tuner imports it by this name.
export { EvalInfo as Survey };

export const sideOf = (piece: number): Side => (piece & colourOf(0) ? 0 : 1);
