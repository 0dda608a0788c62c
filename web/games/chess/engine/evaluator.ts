// Chess as the shared search sees it, and the order in which its moves are tried.

import { type Cell, ROW } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { type ChessOptions, chessMechanics } from "#core/games/chess/game";
import { fromOf, promotionOf, toOf } from "#core/games/chess/move";
import {
  colourOf,
  EMPTY,
  forwardOf,
  KIND,
  KING,
  KING_STEPS,
  KNIGHT,
  KNIGHT_STEPS,
  PAWN,
  QUEEN,
  ROOK,
  sliderOf,
} from "#core/games/chess/pieces";
import { VARIANTS } from "#core/games/chess/variants";
import { movesOf } from "#core/games/mechanics";
import { FIFTY_MOVES } from "#core/games/position";
import { other } from "#core/sides";
import type { Budget } from "../../../engine/budget";
import {
  type Evaluator,
  lossAt,
  type Searchable,
  TACTICAL,
  UNKNOWN,
} from "../../../engine/evaluator";
import { cachedEvaluationOf } from "./evaluation";
import { HashedBoard } from "./hashed-board";
import { captureRank, gainOf, losesExchange, ORDINALS, Quiescence, WORTHS } from "./material";

export const evaluator: Evaluator<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  searchable: (board) => new ChessPosition(board),
  tuning: () => ({
    pruning: { margin: 85, width: 7, reduction: 0.5 },
    handicaps: [
      { depth: 1, blur: 90, haste: 0.6 },
      { depth: 1, blur: 60, haste: 0.12 },
      { depth: 2, blur: 35, haste: 0 },
      { depth: 4, blur: 18, haste: 0 },
    ],
    clearLead: 220,
  }),
};

/** Below most quiet moves, but above those that keep failing. */
const BAD_CAPTURE = -3000;

class ChessPosition implements Searchable {
  readonly evaluate: () => number;

  private readonly hashed: HashedBoard;
  private readonly quiescence: Quiescence;
  /** What each null move wiped: the en passant cells, and the count of quiet plies. */
  private readonly nullMoveUndo: number[] = [];

  constructor(private readonly board: ChessBoard) {
    this.hashed = new HashedBoard(board);
    this.evaluate = cachedEvaluationOf(board, this.hashed);
    this.quiescence = new Quiescence(board, this.hashed, this.evaluate);
  }

  get key(): number {
    return this.hashed.key;
  }

  get lock(): number {
    return this.hashed.lock;
  }

  generate(list: Int32Array, start: number): number {
    return this.board.generate(list, start);
  }

  make(move: number): void {
    this.hashed.make(move);
  }

  unmake(move: number): void {
    this.hashed.unmake(move);
  }

  knownScore(ply: number): number {
    if (this.board.quietPlies < FIFTY_MOVES) return this.hashed.isRepeated(ply) ? 0 : UNKNOWN;
    return this.hasMove() ? 0 : this.scoreWithNoMove(ply);
  }

  scoreWithNoMove(ply: number): number {
    return this.board.inCheck() ? lossAt(ply) : 0;
  }

  naiveScore(): number {
    return this.hasMove() ? this.evaluate() : this.scoreWithNoMove(1);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget, false);
  }

  isUrgent(): boolean {
    return this.board.inCheck();
  }

  rankMove(move: number): number {
    const { board } = this;
    if (!gainOf(board, move)) return quietRank(board, move);
    const isSound = (promotionOf(move) || QUEEN) === QUEEN && !losesExchange(board, move);
    return isSound ? TACTICAL + captureRank(board, move) : BAD_CAPTURE;
  }

  losesMaterial(move: number): boolean {
    return losesExchange(this.board, move);
  }

  historyIndex(move: number): number {
    const { pieces, side } = this.board;
    const ordinal = ORDINALS[pieces[fromOf(move)]! & KIND]!;
    const isCapture = pieces[toOf(move)] ? 1 : 0;
    return (ordinal << 12) | (toOf(move) << 2) | (isCapture << 1) | side;
  }

  /** Not with a minor piece at most, where having to move is often what loses. */
  makeNullMove(): boolean {
    const { board } = this;
    if (!this.hasForce()) return false;
    this.nullMoveUndo.push(board.passedCells, board.quietPlies);
    this.handOver(0, 0);
    return true;
  }

  unmakeNullMove(): void {
    const quietPlies = this.nullMoveUndo.pop()!;
    this.handOver(this.nullMoveUndo.pop()!, quietPlies);
  }

  private handOver(passedCells: number, quietPlies: number): void {
    const { board, hashed } = this;
    hashed.toggleRights();
    board.side = other(board.side);
    board.passedCells = passedCells;
    board.quietPlies = quietPlies;
    hashed.toggleRights();
  }

  private hasForce(): boolean {
    const { cells, pieces, side } = this.board;
    const own = colourOf(side);
    let force = 0;
    for (let index = 0; index < cells.length && force < WORTHS[ROOK]!; index++) {
      const piece = pieces[cells[index]!]!;
      if ((piece & (own | PAWN | KING)) === own) force += WORTHS[piece & KIND]!;
    }
    return force >= WORTHS[ROOK]!;
  }

  private hasMove(): boolean {
    return movesOf(this.board).length > 0;
  }
}

// What can be told cheaply about a move that takes nothing, to try the likely ones first.

const RISKY_CHECK = 6000;
const PAWN_THREAT = 16_000;

/** By the way from one cell to another, plus MIDDLE: the kind that goes that way, and its step. */
const MIDDLE = 16 * ROW;
const KINDS_BY_OFFSET = new Uint8Array(2 * MIDDLE);
const STEPS_BY_OFFSET = new Int8Array(2 * MIDDLE);
for (const [index, step] of KING_STEPS.entries()) {
  for (let length = 1; length < VARIANTS.dragon.size; length++) {
    KINDS_BY_OFFSET[MIDDLE + length * step] = sliderOf(index);
    STEPS_BY_OFFSET[MIDDLE + length * step] = step;
  }
}
for (const leap of KNIGHT_STEPS) {
  KINDS_BY_OFFSET[MIDDLE + leap] = KNIGHT;
  STEPS_BY_OFFSET[MIDDLE + leap] = leap;
}

/** Up for a check or for stepping away from a pawn's attack, and down for stepping into one. */
function quietRank(board: ChessBoard, move: number): number {
  const from = fromOf(move);
  const to = toOf(move);
  const piece = board.pieces[from]!;
  if (piece & PAWN) return pawnChecksFrom(board, to) ? TACTICAL : 0;
  if (isAttackedByPawn(board, to)) return -PAWN_THREAT;
  if (checksFrom(board, piece, to)) return losesExchange(board, move) ? RISKY_CHECK : TACTICAL;
  return isAttackedByPawn(board, from) ? PAWN_THREAT : 0;
}

function isAttackedByPawn({ pieces, side }: ChessBoard, cell: Cell): boolean {
  const pawn = colourOf(other(side)) | PAWN;
  const ahead = cell + forwardOf(side);
  return pieces[ahead - 1] === pawn || pieces[ahead + 1] === pawn;
}

const pawnChecksFrom = ({ kings, side }: ChessBoard, cell: Cell): boolean =>
  Math.abs(kings[other(side)] - cell - forwardOf(side)) === 1;

function checksFrom({ pieces, kings, side }: ChessBoard, piece: number, cell: Cell): boolean {
  const king = kings[other(side)];
  if (!(KINDS_BY_OFFSET[MIDDLE + king - cell]! & piece)) return false;
  const step = STEPS_BY_OFFSET[MIDDLE + king - cell]!;
  let seen = cell + step;
  while (pieces[seen] === EMPTY) seen += step;
  return seen === king;
}
