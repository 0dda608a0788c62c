// Clone as the shared search sees it.

import { type CloneBoard, sourceOf, targetOf } from "#core/games/clone/board";
import { type CloneOptions, cloneMechanics } from "#core/games/clone/game";
import { movesOf } from "#core/games/mechanics";
import { FIFTY_MOVES } from "#core/games/position";
import { other } from "#core/sides";
import {
  type Evaluator,
  lossAt,
  type Searchable,
  type Tuning,
  UNKNOWN,
  winAt,
} from "../../../engine/evaluator";
import { ScoreCache } from "../../../engine/score-cache";
import type { Weights } from "../../../engine/weights";
import { evaluate, rankMove, weightsAt } from "./features";
import { generateLively } from "./lively-moves";
import { countAll, Survey } from "./survey";

const HANDICAPS: Tuning["handicaps"] = [
  { depth: 1, blur: 420, haste: 1 },
  { depth: 1, blur: 62, haste: 0.5 },
  { depth: 1, blur: 25, haste: 0 },
  { depth: 3, blur: 28, haste: 0 },
];
const SHORT_REACH_HANDICAPS: Tuning["handicaps"] = [
  { depth: 1, blur: 180, haste: 1 },
  { depth: 1, blur: 72, haste: 0.5 },
  { depth: 1, blur: 64, haste: 0 },
  { depth: 2, blur: 49, haste: 0 },
];

export const evaluator: Evaluator<CloneOptions, CloneBoard> = {
  mechanics: cloneMechanics,
  searchable: (board, { reach }) => new ClonePosition(board, weightsAt(reach)),
  weights: ({ reach }) => weightsAt(reach),

  tuning: ({ reach }) => ({
    pruning: { width: 5, reduction: 0.7, rankStep: 11_000 },
    handicaps: reach === 1 ? SHORT_REACH_HANDICAPS : HANDICAPS,
    clearLead: 600,
  }),
};

/** What one piece is worth in a beginner's eyes. */
const PIECE = 100;
/** With this few cells left, a move that only marks time may be the best. */
const LAST_CELLS = 10;
/** So many jumps in a row are no sign of a standoff. */
const USUAL_JUMPS = 12;
const MARGIN = 1300;
/** Puts the learnt ranking of moves on the scale of `rankMove`. */
const RANK_SCALE = 16;

class ClonePosition implements Searchable {
  private readonly survey: Survey;
  private readonly cache = new ScoreCache();

  constructor(
    private readonly board: CloneBoard,
    private readonly weights: Weights,
  ) {
    this.survey = new Survey(board);
  }

  get key(): number {
    return this.survey.update().key;
  }

  get lock(): number {
    return this.survey.update().lock;
  }

  generate(list: Int32Array, start: number): number {
    const { board } = this;
    const end = countAll(board.empty) > LAST_CELLS ? generateLively(board, list, start) : start;
    return end > start ? end : board.generate(list, start);
  }

  /** An idle jump can still take the last pieces out of reach. */
  generateLastResorts(list: Int32Array, start: number): number {
    const usual = new Set(list.subarray(start, this.generate(list, start)));
    const idle = movesOf(this.board).filter((move) => !usual.has(move));
    list.set(idle, start);
    return start + idle.length;
  }

  make(move: number): void {
    this.board.make(move);
    this.survey.isStale = true;
  }

  unmake(move: number): void {
    this.board.unmake(move);
    this.survey.isStale = true;
  }

  knownScore(ply: number): number {
    const ending = this.board.ending();
    if (!ending) return UNKNOWN;
    const lead = ending === "fifty-moves" ? 0 : this.lead();
    if (lead === 0) return 0;
    return lead > 0 ? winAt(ply) : lossAt(ply);
  }

  /** Never asked: a side with no move passes. */
  scoreWithNoMove(ply: number): number {
    return this.knownScore(ply);
  }

  evaluate(): number {
    const { cache, weights, survey } = this;
    const { key, lock } = survey.update();
    const kept = weights.trace ? UNKNOWN : cache.get(key, lock);
    const score = kept === UNKNOWN ? cache.set(key, lock, evaluate(survey, weights)) : kept;
    // A lead fades as the fiftieth move nears, which urges the leader to get on.
    const stalled = this.board.quietPlies - USUAL_JUMPS;
    return stalled > 0 ? (score * (1 - stalled / FIFTY_MOVES)) | 0 : score;
  }

  /** The fewer cells are left, the more a piece counts. */
  margin(): number {
    return (MARGIN / (countAll(this.board.empty) + 4)) | 0;
  }

  naiveScore(): number {
    const known = this.knownScore(1);
    return known === UNKNOWN ? this.lead() * PIECE : known;
  }

  /** Taking never stops, so the evaluation allows for the next exchange instead. */
  quiesce(): number {
    return this.evaluate();
  }

  isUrgent(): boolean {
    return false;
  }

  rankMove(move: number): number {
    return RANK_SCALE * rankMove(this.survey.update(), this.weights, move);
  }

  historyIndex(move: number): number {
    // A jump is at most two rows and two columns long, so three bits of each tell its source.
    const source = sourceOf(move);
    const way = source && 1 + (((source >> 2) & 0b111000) | (source & 0b111));
    return ((way << 9) + targetOf(move)) ^ (this.board.side << 15);
  }

  private lead(): number {
    const { pieces, side } = this.board;
    return countAll(pieces[side]) - countAll(pieces[other(side)]);
  }
}
