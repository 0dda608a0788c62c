// Chess's side of the shared search, for both variants. `ChessPosition` only connects the parts:
// - `TrackedBoard` makes moves, and keeps the hash and the piece lists up to date;
// - `Evaluation` and `Features` score a position, with the help of an `AttackMap`;
// - `Captures` and `Quiescence` play out exchanges at the horizon;
// - `Ranking` orders the moves.

import type { ChessBoard } from "#core/games/chess/board";
import { type ChessOptions, chessMechanics } from "#core/games/chess/game";
import { fromOf, toOf } from "#core/games/chess/move";
import { KIND, ROOK } from "#core/games/chess/pieces";
import { movesOf } from "#core/games/mechanics";
import { FIFTY_MOVES } from "#core/games/position";
import type { Budget } from "../../../engine/budget";
import { type Evaluator, lossAt, type Searchable, UNKNOWN } from "../../../engine/evaluator";
import { AttackMap } from "./attack-map";
import { Captures } from "./captures";
import { Evaluation } from "./evaluation";
import { Features } from "./features";
import { KIND_INDEXES, losesExchange, PIECE_VALUES } from "./material";
import { Quiescence } from "./quiescence";
import { Ranking } from "./ranking";
import { TrackedBoard } from "./tracked-board";
import { CellIndexes, weights } from "./weights";

export const evaluator: Evaluator<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  searchable: (board) => new ChessPosition(board),
  weights: () => weights,
  tuning: () => ({
    pruning: { maxDepth: 5, moveCount: 6, baseReduction: 0, reduction: 0.5, rankStep: 16_000 },
    skillLevels: [
      { depth: 1, noise: 90, naiveRate: 0.49 },
      { depth: 1, noise: 54, naiveRate: 0.12 },
      { depth: 2, noise: 41, naiveRate: 0 },
      { depth: 4, noise: 26, naiveRate: 0 },
    ],
    clearLead: 220,
  }),
};

/** How much material a move may give away for each ply that is left to search after the first. */
const SACRIFICE_BY_PLY = 70;
const FUTILITY_MARGIN = 55;

class ChessPosition implements Searchable {
  private readonly tracked: TrackedBoard;
  private readonly evaluation: Evaluation;
  private readonly captures: Captures;
  private readonly quiescence: Quiescence;
  private readonly ranking: Ranking;

  constructor(private readonly board: ChessBoard) {
    const tracked = new TrackedBoard(board);
    const attacks = new AttackMap(tracked);
    const cellIndexes = new CellIndexes(board.variant.size);
    this.tracked = tracked;
    this.evaluation = new Evaluation(tracked, new Features(tracked, attacks, cellIndexes));
    this.captures = new Captures(tracked, attacks);
    this.quiescence = new Quiescence(tracked, this.evaluation, this.captures);
    this.ranking = new Ranking(board, attacks, cellIndexes);
  }

  get key(): number {
    return this.tracked.key;
  }

  get lock(): number {
    return this.tracked.lock;
  }

  generate(list: Int32Array, start: number): number {
    return this.board.generate(list, start);
  }

  generateTactical(list: Int32Array, start: number): number {
    return this.tracked.isInCheck ? start : this.captures.generate(list, start, 0);
  }

  make(move: number): void {
    this.tracked.make(move);
  }

  unmake(move: number): void {
    this.tracked.unmake(move);
  }

  knownScore(ply: number): number {
    if (this.board.quietPlies < FIFTY_MOVES) return this.tracked.isRepeated(ply) ? 0 : UNKNOWN;
    return this.hasMove() ? 0 : this.scoreWithNoMove(ply);
  }

  scoreWithNoMove(ply: number): number {
    return this.tracked.isInCheck ? lossAt(ply) : 0;
  }

  evaluate(): number {
    return this.evaluation.score();
  }

  futilityMargin(): number {
    return FUTILITY_MARGIN;
  }

  naiveScore(): number {
    return this.hasMove() ? this.evaluate() : this.scoreWithNoMove(1);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget);
  }

  isThreatened(): boolean {
    return this.tracked.isInCheck;
  }

  rankMove(move: number): number {
    return this.ranking.of(move);
  }

  losesMaterial(move: number, depth: number): boolean {
    return losesExchange(this.board, move, (depth - 1) * SACRIFICE_BY_PLY);
  }

  historyIndex(move: number): number {
    const { pieces, side } = this.board;
    const kindIndex = KIND_INDEXES[pieces[fromOf(move)]! & KIND]!;
    const isCapture = pieces[toOf(move)] ? 1 : 0;
    return (isCapture << 13) | (side << 12) | (kindIndex << 9) | toOf(move);
  }

  /** A side with one minor piece at most makes no null move, since zugzwang is then common. */
  makeNullMove(): boolean {
    if (this.tracked.nonPawnMaterial[this.board.side]! < PIECE_VALUES[ROOK]!) return false;
    this.tracked.makeNullMove();
    return true;
  }

  unmakeNullMove(): void {
    this.tracked.unmakeNullMove();
  }

  private hasMove(): boolean {
    return movesOf(this.board).length > 0;
  }
}
