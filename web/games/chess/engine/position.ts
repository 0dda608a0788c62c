import type { ChessBoard } from "#core/games/chess/board";
import { fromOf, promotionOf, toOf } from "#core/games/chess/move";
import { colourOf, KIND, KING, PAWN, QUEEN, ROOK } from "#core/games/chess/pieces";
import { movesOf } from "#core/games/mechanics";
import { FIFTY_MOVES } from "#core/games/position";
import { other } from "#core/sides";
import type { Budget } from "../../../engine/budget";
import { lossAt, UNKNOWN } from "../../../engine/scores";
import { type Searchable, TACTICAL } from "../../../engine/searchable";
import { cachedEvaluationOf } from "./estimates";
import { gainOf, losesExchange } from "./exchange";
import { ORDINALS, WORTHS } from "./kinds";
import { captureRank, Quiescence } from "./quiescence";
import { quietRank } from "./quiet-moves";
import { HashedBoard } from "./trail";

/** Below most quiet moves, but above those that keep failing. */
const BAD_CAPTURE = -3000;

export class ChessPosition implements Searchable {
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
