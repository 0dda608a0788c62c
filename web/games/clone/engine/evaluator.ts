// Clone's side of the shared search. A network evaluates positions (`senses.ts`), and tuned weights
// rank moves (`ranking.ts`). Throughout, the mover is the side to move, and the opponent is the other side.

import { type CloneBoard, sourceOf, targetOf } from "#core/games/clone/board";
import { type CloneOptions, cloneMechanics } from "#core/games/clone/game";
import { movesOf } from "#core/games/mechanics";
import { FIFTY_MOVES } from "#core/games/position";
import { other } from "#core/sides";
import {
  type Evaluator,
  lossAt,
  pointsPerLogOdds,
  type Searchable,
  type Tuning,
  UNKNOWN,
  winAt,
} from "../../../engine/evaluator";
import { Network } from "../../../engine/network";
import { ScoreCache } from "../../../engine/score-cache";
import { Weights } from "../../../engine/weights";
import { generateCandidates } from "./candidate-moves";
import { countAll, Neighbourhoods } from "./neighbourhoods";
import { layout, rankMove } from "./ranking";
import { senses } from "./senses";
import shortReach from "./weights-reach-1.json" with { type: "json" };
import longReach from "./weights-reach-2.json" with { type: "json" };

const SKILL_LEVELS: Tuning["skillLevels"] = [
  { depth: 1, noise: 420, naiveRate: 1 },
  { depth: 1, noise: 62, naiveRate: 0.5 },
  { depth: 1, noise: 32, naiveRate: 0 },
  { depth: 3, noise: 38, naiveRate: 0 },
];
const SHORT_REACH_SKILL_LEVELS: Tuning["skillLevels"] = [
  { depth: 1, noise: 150, naiveRate: 0.9 },
  { depth: 1, noise: 70, naiveRate: 0.5 },
  { depth: 1, noise: 120, naiveRate: 0 },
  { depth: 2, noise: 125, naiveRate: 0 },
];

const CLEAR_LEAD = 600;

/** Each reach has its own weights and network, which serve every size of board. */
const learnt = new Map<number, { weights: Weights; network: Network }>();

function learntAt(reach: number) {
  const tables = reach === 1 ? shortReach : longReach;
  const found = learnt.get(reach) ?? {
    weights: new Weights(layout, tables),
    network: new Network(senses).load(tables.network),
  };
  learnt.set(reach, found);
  return found;
}

export const evaluator: Evaluator<CloneOptions, CloneBoard> = {
  mechanics: cloneMechanics,
  searchable: (board, { reach }) =>
    new ClonePosition(board, learntAt(reach).weights, learntAt(reach).network),
  weights: ({ reach }) => learntAt(reach).weights,
  network: ({ reach }) => learntAt(reach).network,

  tuning: ({ reach }) => ({
    pruning: { maxDepth: 9, moveCount: 6, baseReduction: 1.2, reduction: 0.9, rankStep: 8500 },
    skillLevels: reach === 1 ? SHORT_REACH_SKILL_LEVELS : SKILL_LEVELS,
    clearLead: CLEAR_LEAD,
  }),
};

/** The value of one piece in `naiveScore`. */
const PIECE = 100;
/** With this few empty cells left every move is searched, since a waiting move may be the best. */
const LAST_CELLS = 10;
/** Up to this many jumps in a row are normal play. More suggest that the game is stalling. */
const USUAL_JUMPS = 12;
/** The futility margin is the first of these, plus a share of the second. */
const LEAST_MARGIN = 12;
const LATE_MARGIN = 1400;
/** Scales the tuned ranks of moves to match the history scores that the search adds to them. */
const RANK_SCALE = 22;
/** The score of a win that is all but certain. */
const AS_GOOD_AS_WON = 30_000;

class ClonePosition implements Searchable {
  private readonly neighbourhoods: Neighbourhoods;
  private readonly cache = new ScoreCache();

  constructor(
    private readonly board: CloneBoard,
    private readonly weights: Weights,
    private readonly network: Network,
  ) {
    this.neighbourhoods = new Neighbourhoods(board);
  }

  get key(): number {
    return this.neighbourhoods.update().key;
  }

  get lock(): number {
    return this.neighbourhoods.update().lock;
  }

  generate(list: Int32Array, start: number): number {
    const { board } = this;
    const end = countAll(board.empty) > LAST_CELLS ? generateCandidates(board, list, start) : start;
    return end > start ? end : board.generate(list, start);
  }

  /** A jump that `generate` leaves out can still carry a side's last pieces out of reach. */
  generateLastResorts(list: Int32Array, start: number): number {
    const usual = new Set(list.subarray(start, this.generate(list, start)));
    const omitted = movesOf(this.board).filter((move) => !usual.has(move));
    list.set(omitted, start);
    return start + omitted.length;
  }

  make(move: number): void {
    this.board.make(move);
    this.neighbourhoods.isStale = true;
  }

  unmake(move: number): void {
    this.board.unmake(move);
    this.neighbourhoods.isStale = true;
  }

  knownScore(ply: number): number {
    const ending = this.board.ending();
    if (!ending) return UNKNOWN;
    const lead = ending === "fifty-moves" ? 0 : this.lead();
    if (lead === 0) return 0;
    return lead > 0 ? winAt(ply) : lossAt(ply);
  }

  /** The search never calls this, since a side with no move passes. */
  scoreWithNoMove(ply: number): number {
    return this.knownScore(ply);
  }

  evaluate(): number {
    const { key, lock } = this.neighbourhoods.update();
    const kept = this.cache.get(key, lock);
    const score = kept === UNKNOWN ? this.cache.set(key, lock, this.evaluateAfresh()) : kept;
    // A lead shrinks as the fifty-move draw nears, which makes the leader seek progress.
    const stalled = this.board.quietPlies - USUAL_JUMPS;
    return stalled > 0 ? (score * (1 - stalled / FIFTY_MOVES)) | 0 : score;
  }

  private evaluateAfresh(): number {
    const { board } = this;
    if (!board.canMove(board.side)) return -this.scoreOfFreeSide(-this.lead());
    if (!board.canMove(other(board.side))) return this.scoreOfFreeSide(this.lead());
    return (this.network.evaluate(this.picture()) * pointsPerLogOdds(CLEAR_LEAD)) | 0;
  }

  /**
   * Scores a position in which one side has no move. It never gets another if the free side only
   * copies, so the free side wins if filling the empty cells puts it ahead. Otherwise the free side
   * can usually jump to and fro until the game is drawn.
   */
  private scoreOfFreeSide(lead: number): number {
    const empties = countAll(this.board.empty);
    return lead + empties > 0 ? AS_GOOD_AS_WON - 10 * empties : 0;
  }

  picture(): Int32Array {
    return this.neighbourhoods.update().rows;
  }

  /** The fewer empty cells are left, the more one move can change the evaluation. */
  futilityMargin(): number {
    return (LEAST_MARGIN + LATE_MARGIN / (countAll(this.board.empty) + 4)) | 0;
  }

  naiveScore(): number {
    const known = this.knownScore(1);
    return known === UNKNOWN ? this.lead() * PIECE : known;
  }

  /**
   * Captures never run out in Clone, so there is no quiescence search. The evaluation allows for
   * the next exchange instead.
   */
  quiesce(): number {
    return this.evaluate();
  }

  isThreatened(): boolean {
    return false;
  }

  rankMove(move: number): number {
    return RANK_SCALE * rankMove(this.neighbourhoods.update(), this.weights, move);
  }

  historyIndex(move: number): number {
    // A jump spans at most two rows and two columns, so three bits of each identify its source.
    const source = sourceOf(move);
    const way = source && 1 + (((source >> 2) & 0b111000) | (source & 0b111));
    return ((way << 9) + targetOf(move)) ^ (this.board.side << 15);
  }

  private lead(): number {
    const { pieces, side } = this.board;
    return countAll(pieces[side]) - countAll(pieces[other(side)]);
  }
}
