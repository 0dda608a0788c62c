// Plays the engine against itself, and turns each game into training samples. Quiet positions train
// the evaluation, and the moves that the search chose train the ranking of moves.

import { boardOf, MAX_MOVES, movesOf } from "#core/games/mechanics";
import type { Random } from "../../test/support/random";
import { Budget } from "../../web/engine/budget";
import {
  type Evaluator,
  expectedShare,
  INFINITE,
  isProven,
  MAX_PLY,
  pointsPerLogOdds,
  type Searchable,
  TACTICAL,
  UNKNOWN,
} from "../../web/engine/evaluator";
import type { Network } from "../../web/engine/network";
import { AlphaBeta, deepen, rootMovesOf } from "../../web/engine/search";
import type { Weights } from "../../web/engine/weights";
import { type Sample, type Snapshot, type Sum, totalOf, traceOf } from "./samples";
import type { Recipe, Setting } from "./weight-sets";

/** Each game opens with this many random plies, so that games differ. */
const RANDOM_PLIES = 6;
/** After the opening one move in this many is random, since a search meets many bad positions. */
const RANDOM_ONE_IN = 40;
/** With so few nodes, the root searches only the best-ranked moves and a few others at random. */
const LIKELY_MOVES = 12;
const UNLIKELY_MOVES = 4;
/** A sharp position is searched again with this many times the usual nodes. */
const SHARP_NODE_FACTOR = 10;
const LONGEST_GAME = 400;
/** A game is drawn once it has reached one position this many times. */
const DRAWING_VISITS = 3;
/**
 * The λ of TD(λ). A position's target mixes the later scores and the result, and each ply further
 * away counts this much less.
 */
const LAMBDA = 0.88;
/** A game is adjudicated once a side has this many clear leads, as the rest would teach little. */
const ADJUDICATION_LEAD = 4.5;

const NOTHING: Sum = new Map();
const scratch = new Int32Array(MAX_MOVES);

interface Turn {
  readonly isRandom: boolean;
  /** The share of the points that the search expected for the side to move. */
  readonly share: number;
  readonly naiveShare: number;
  readonly evaluation: Omit<Sample, "share"> | Omit<Snapshot, "share"> | null;
}

export class SelfPlay {
  private readonly board;
  private readonly position: Searchable;
  private readonly search: AlphaBeta;
  private readonly weights: Weights;
  private readonly network: Network | undefined;
  private readonly clearLead: number;
  /** The moves of the last game, as far as its last position that was still open. */
  private openLine: number[] = [];

  constructor(
    evaluator: Evaluator,
    { options, start }: Setting,
    private readonly recipe: Recipe,
    private readonly random: Random,
  ) {
    const mechanics = evaluator.mechanics(options);
    const { pruning, clearLead } = evaluator.tuning(options);
    this.board = boardOf(mechanics, start ?? mechanics.usualStart);
    this.position = evaluator.searchable(this.board, options);
    this.search = new AlphaBeta(this.position, pruning);
    this.weights = evaluator.weights(options);
    this.network = evaluator.network?.(options);
    this.clearLead = clearLead;
  }

  /** Plays one game and yields its samples. The board is back at the start afterwards. */
  *game(): Generator<Sample | Snapshot> {
    const { position, random, clearLead } = this;
    const isFresh = random.below(this.recipe.freshOneIn) === 0;
    const line = isFresh ? [] : this.openLine.slice(0, random.below(this.openLine.length + 1));
    for (const move of line) position.make(move);
    let openPlies = line.length;
    const turns: Turn[] = [];
    const visits = new Map<number, number>();
    let score = this.finalScore();
    while (score === UNKNOWN) {
      const moves = this.candidates();
      const best = this.findBest(moves);
      const isRandom =
        line.length < RANDOM_PLIES || turns.length === 0 || random.below(RANDOM_ONE_IN) === 0;
      const move = isRandom ? random.pick(moves) : best.move;
      const share = expectedShare(best.score, clearLead);
      if (Math.abs(best.score) < clearLead) openPlies = line.length;
      const naiveShare = expectedShare(position.naiveScore(), clearLead);
      turns.push({ isRandom, share, naiveShare, evaluation: this.quietEvaluation() });
      if (random.below(this.recipe.rankedOneIn) === 0) yield* this.rankingOf(best.move, moves);

      position.make(move);
      line.push(move);
      const isOver =
        Math.abs(best.score) > ADJUDICATION_LEAD * clearLead || line.length >= LONGEST_GAME;
      const visit = (visits.get(position.key) ?? 0) + 1;
      visits.set(position.key, visit);
      score = isOver ? -best.score : visit === DRAWING_VISITS ? 0 : this.finalScore();
    }
    this.openLine = line.slice(0, openPlies);
    for (const move of line.reverse()) position.unmake(move);

    // Work out each position's target backwards from the result. What followed a random move says
    // nothing about the position before it, so the target starts again from the search's score.
    let target = expectedShare(score, clearLead);
    for (const { isRandom, share, naiveShare, evaluation } of turns.reverse()) {
      target = isRandom ? share : LAMBDA * (1 - target) + (1 - LAMBDA) * share;
      target += this.recipe.naiveWeight * (naiveShare - target);
      if (evaluation) yield { share: target, ...evaluation };
    }
  }

  private finalScore(): number {
    const known = this.position.knownScore(0);
    const isStuck = known === UNKNOWN && movesOf(this.board).length === 0;
    return isStuck ? this.position.scoreWithNoMove(0) : known;
  }

  /**
   * The root moves, the best-ranked first. A few low-ranked ones are kept, in case the ranking is
   * wrong.
   */
  private candidates(): number[] {
    const { position, random } = this;
    const ranked = Array.from(scratch.subarray(0, position.generate(scratch, 0)))
      .map((move) => ({ move, rank: position.rankMove(move) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ move }) => move);
    const unlikely = ranked.length - LIKELY_MOVES;
    return ranked.filter((_, at) => at < LIKELY_MOVES || random.below(unlikely) < UNLIKELY_MOVES);
  }

  /** A position that is too full of threats to finish depth 2 counts as sharp too. */
  private findBest(moves: readonly number[]) {
    const { search } = this;
    const { nodes } = this.recipe;
    search.budget = new Budget({ nodes });
    const found = deepen(search, rootMovesOf(moves), MAX_PLY / 2);
    const shareOf = (score: number) => expectedShare(score, this.clearLead);
    const surprise = Math.abs(shareOf(found.score) - shareOf(this.position.evaluate()));
    if (isProven(found.score) || (found.depth > 1 && surprise < this.recipe.surprise)) return found;
    search.budget = new Budget({ nodes: SHARP_NODE_FACTOR * nodes });
    return deepen(search, rootMovesOf(moves), MAX_PLY / 2);
  }

  /**
   * What the evaluation is made from: a picture for a network, or else a sum of weights. It is null
   * in the middle of an exchange, and where a rule of the game's own overrides what is learnt.
   */
  private quietEvaluation(): Turn["evaluation"] {
    const { position, weights, network } = this;
    if (position.isThreatened()) return null;
    const settled = position.quiesce(-INFINITE, INFINITE, 0, new Budget({}));
    if (isProven(settled) || settled !== position.evaluate()) return null;
    const agrees = (score: number) => Math.abs(score - settled) <= 2 + Math.abs(settled) / 10;
    const picture = position.picture?.().slice();
    if (network && picture) {
      const score = network.evaluate(picture) * pointsPerLogOdds(this.clearLead);
      return agrees(score) ? { picture } : null;
    }
    const sum = traceOf(weights, () => position.evaluate());
    return agrees(totalOf(sum, weights)) ? { sums: [sum, NOTHING] } : null;
  }

  /**
   * Yields a sample that ranks the best move above the others. Tactical moves are left out, since
   * no weights rank them.
   */
  private *rankingOf(best: number, moves: readonly number[]): Generator<Sample> {
    const { position, weights } = this;
    const isQuiet = (move: number) => position.rankMove(move) < TACTICAL;
    const others = moves.filter((move) => move !== best && isQuiet(move));
    if (position.isThreatened() || !isQuiet(best) || others.length === 0) return;
    const sums = [best, ...others].map((move) => traceOf(weights, () => position.rankMove(move)));
    yield { share: 1, sums };
  }
}
