// The computer against itself, and the samples that its games give.

import { boardOf, MAX_MOVES, movesOf } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import type { Random } from "../../test/support/random";
import { Budget } from "../../web/engine/budget";
import {
  BEYOND,
  type Evaluator,
  isProven,
  MAX_PLY,
  type Searchable,
  shareAt,
  TACTICAL,
  UNKNOWN,
} from "../../web/engine/evaluator";
import { AlphaBeta, deepen, rootMovesOf } from "../../web/engine/search";
import type { Weights } from "../../web/engine/weights";
import { type Sample, type Sum, totalOf, traceOf } from "./samples";

const RANDOM_PLIES = 6;
/** After those, one move in so many is random too, since a search meets many bad positions. */
const RANDOM_ONE_IN = 40;
/** The best move of one position in so many is a sample. */
const RANKED_ONE_IN = 3;
/** So few nodes go further if they are spent on few moves. */
const LIKELY_MOVES = 12;
const UNLIKELY_MOVES = 4;
/** How many times the usual nodes a sharp position may have. */
const SHARP_EFFORT = 10;
const LONGEST_GAME = 400;
/** A game that comes to one position so often is going nowhere. */
const DRAWING_VISITS = 3;
/** A position's target is the later scores and the result, each ply counting this much less. */
const FADE = 0.88;
/** A game is given up at so many clear leads, since the rest of it would teach little. */
const DECISIVE = 4.5;

const NOTHING: Sum = new Map();
const scratch = new Int32Array(MAX_MOVES);

interface Turn {
  readonly move: number;
  readonly isRandom: boolean;
  /** What the search expected for the mover. */
  readonly share: number;
  readonly evaluation: Sum | null;
}

export class SelfPlay {
  private readonly board;
  private readonly position: Searchable;
  private readonly search: AlphaBeta;
  private readonly weights: Weights;
  private readonly clearLead: number;

  constructor(
    evaluator: Evaluator,
    options: Options,
    private readonly nodes: number,
    private readonly random: Random,
  ) {
    const mechanics = evaluator.mechanics(options);
    const { pruning, clearLead } = evaluator.tuning(options);
    this.board = boardOf(mechanics, mechanics.usualStart);
    this.position = evaluator.searchable(this.board, options);
    this.search = new AlphaBeta(this.position, pruning);
    this.weights = evaluator.weights(options);
    this.clearLead = clearLead;
  }

  /** Plays a game, and takes it back. */
  *game(): Generator<Sample> {
    const { position, random, clearLead } = this;
    const turns: Turn[] = [];
    const visits = new Map<number, number>();
    let score = this.finalScore();
    while (score === UNKNOWN) {
      const moves = this.candidates();
      const best = this.findBest(moves);
      const isRandom = turns.length < RANDOM_PLIES || random.below(RANDOM_ONE_IN) === 0;
      const move = isRandom ? random.pick(moves) : best.move;
      const share = shareAt(best.score, clearLead);
      turns.push({ move, isRandom, share, evaluation: this.quietEvaluation() });
      if (random.below(RANKED_ONE_IN) === 0) yield* this.rankingOf(best.move, moves);

      position.make(move);
      const isOver = Math.abs(best.score) > DECISIVE * clearLead || turns.length >= LONGEST_GAME;
      const visit = (visits.get(position.key) ?? 0) + 1;
      visits.set(position.key, visit);
      score = isOver ? -best.score : visit === DRAWING_VISITS ? 0 : this.finalScore();
    }

    // Temporal differences: what came of a random move says nothing of the position before it.
    let outlook = shareAt(score, clearLead);
    for (const { move, isRandom, share, evaluation } of turns.reverse()) {
      position.unmake(move);
      outlook = isRandom ? share : FADE * (1 - outlook) + (1 - FADE) * share;
      if (evaluation) yield { share: outlook, sums: [evaluation, NOTHING] };
    }
  }

  private finalScore(): number {
    const known = this.position.knownScore(0);
    const isStuck = known === UNKNOWN && movesOf(this.board).length === 0;
    return isStuck ? this.position.scoreWithNoMove(0) : known;
  }

  /** The likeliest moves first. A few of the unlikely are kept, in case they are misjudged. */
  private candidates(): number[] {
    const { position, random } = this;
    const ranked = Array.from(scratch.subarray(0, position.generate(scratch, 0)))
      .map((move) => ({ move, rank: position.rankMove(move) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ move }) => move);
    const unlikely = ranked.length - LIKELY_MOVES;
    return ranked.filter((_, at) => at < LIKELY_MOVES || random.below(unlikely) < UNLIKELY_MOVES);
  }

  /** Where the threats run long, so few nodes would not see every move once. */
  private findBest(moves: readonly number[]) {
    const { search, nodes } = this;
    search.budget = new Budget({ nodes });
    const found = deepen(search, rootMovesOf(moves), MAX_PLY / 2);
    if (found.depth > 1) return found;
    search.budget = new Budget({ nodes: SHARP_EFFORT * nodes });
    return deepen(search, rootMovesOf(moves), 2);
  }

  /** Null in the middle of an exchange, and where the game overrules its weights. */
  private quietEvaluation(): Sum | null {
    const { position, weights } = this;
    if (position.isUrgent()) return null;
    const settled = position.quiesce(-BEYOND, BEYOND, 0, new Budget({}));
    if (isProven(settled) || settled !== position.evaluate()) return null;
    const sum = traceOf(weights, () => position.evaluate());
    return Math.abs(totalOf(sum, weights) - settled) <= 2 + Math.abs(settled) / 10 ? sum : null;
  }

  /** Tactical moves are not ranked by the weights. */
  private *rankingOf(best: number, moves: readonly number[]): Generator<Sample> {
    const { position, weights } = this;
    const isQuiet = (move: number) => position.rankMove(move) < TACTICAL;
    const others = moves.filter((move) => move !== best && isQuiet(move));
    if (position.isUrgent() || !isQuiet(best) || others.length === 0) return;
    const sums = [best, ...others].map((move) => traceOf(weights, () => position.rankMove(move)));
    yield { share: 1, sums };
  }
}
