// Chess as the shared search sees it.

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
import { losesExchange, ORDINALS, WORTHS } from "./material";
import { Quiescence } from "./quiescence";
import { Ranking } from "./ranking";
import { TrackedBoard } from "./tracked-board";
import { Places, weights } from "./weights";

export const evaluator: Evaluator<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  searchable: (board) => new ChessPosition(board),
  weights: () => weights,
  tuning: () => ({
    pruning: { width: 6, reduction: 0.5, rankStep: 16_000 },
    handicaps: [
      { depth: 1, blur: 90, haste: 0.49 },
      { depth: 1, blur: 54, haste: 0.12 },
      { depth: 2, blur: 41, haste: 0 },
      { depth: 4, blur: 30, haste: 0 },
    ],
    clearLead: 220,
  }),
};

/** For each ply beyond the first that is left to search, what a move may give away. */
const SACRIFICE_BY_PLY = 70;
const MARGIN = 55;

class ChessPosition implements Searchable {
  private readonly tracked: TrackedBoard;
  private readonly evaluation: Evaluation;
  private readonly captures: Captures;
  private readonly quiescence: Quiescence;
  private readonly ranking: Ranking;

  constructor(private readonly board: ChessBoard) {
    const tracked = new TrackedBoard(board);
    const attacks = new AttackMap(tracked);
    const places = new Places(board.variant.size);
    this.tracked = tracked;
    this.evaluation = new Evaluation(tracked, new Features(tracked, attacks, places));
    this.captures = new Captures(tracked, attacks);
    this.quiescence = new Quiescence(tracked, this.evaluation, this.captures);
    this.ranking = new Ranking(board, attacks, places);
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
    return this.tracked.isChecked ? start : this.captures.generate(list, start, 0);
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
    return this.tracked.isChecked ? lossAt(ply) : 0;
  }

  evaluate(): number {
    return this.evaluation.score();
  }

  margin(): number {
    return MARGIN;
  }

  naiveScore(): number {
    return this.hasMove() ? this.evaluate() : this.scoreWithNoMove(1);
  }

  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number {
    return this.quiescence.score(alpha, beta, ply, budget);
  }

  isUrgent(): boolean {
    return this.tracked.isChecked;
  }

  rankMove(move: number): number {
    return this.ranking.of(move);
  }

  losesMaterial(move: number, depth: number): boolean {
    return losesExchange(this.board, move, (depth - 1) * SACRIFICE_BY_PLY);
  }

  historyIndex(move: number): number {
    const { pieces, side } = this.board;
    const ordinal = ORDINALS[pieces[fromOf(move)]! & KIND]!;
    const isCapture = pieces[toOf(move)] ? 1 : 0;
    return (isCapture << 13) | (side << 12) | (ordinal << 9) | toOf(move);
  }

  /** Not with a minor piece at most, where having to move is often what loses. */
  makeNullMove(): boolean {
    if (this.tracked.force[this.board.side]! < WORTHS[ROOK]!) return false;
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
