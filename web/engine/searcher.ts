// The engine as the rest of the app uses it, with moves as text. `choose` plays at a level,
// `appraise` judges a move for the review, and `bestMoves` lists the best few. Scores leave this
// file as a "share": the part of a point, from 0 to 1, that the side to move can expect.

import { type Board, boardOf, MAX_MOVES, type Mechanics, movesOf } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import { Budget, type SearchLimits } from "./budget";
import {
  type Evaluator,
  expectedShare,
  INFINITE,
  isLoss,
  isProven,
  MAX_PLY,
  type Opening,
  onePlyEarlier,
  pliesToEnd,
  type Searchable,
  type SkillLevel,
  type Tuning,
  UNKNOWN,
  winAt,
} from "./evaluator";
import type { Level } from "./levels";
import { AlphaBeta, deepen, type RootMove, rootMovesOf, type SearchResult } from "./search";
import { mixBits, NO_MOVE } from "./transpositions";

/**
 * How the move that was played compares with the best move. Each gives the mover an expected share
 * of the points, which is 0 only for a proven loss.
 */
export interface Appraisal {
  readonly best: string;
  readonly withBest: number;
  readonly withPlayed: number;
  /**
   * The expected line after the move played, starting with the reply. If the result is proven, it
   * runs to the end of the game.
   */
  readonly refutation: string[];
  /** In how many plies the best move wins by force, if the move played does not win as soon. */
  readonly missedWin?: number;
  /** How the position is won or lost by force, if that is proven. */
  readonly proof?: ScoredLine;
}

/** The expected play from a position, and its score for the side that makes the first move. */
export interface ScoredLine {
  readonly score: number;
  readonly line: readonly string[];
}

/**
 * The move that was played in a position, if any, and the `proof` of the position that it led to.
 * A proof holds at any depth, so handing each one back traces a win to the move that allowed it.
 */
export interface Sequel {
  readonly move?: string;
  readonly proof?: ScoredLine;
}

/**
 * A move, the mover's expected share of the points after it, and the expected line, which starts
 * with the move.
 */
export interface Candidate {
  readonly move: string;
  readonly share: number;
  readonly line: readonly string[];
}

/** The best moves, the best first, and an appraisal that agrees with them. */
export interface Ranking {
  readonly candidates: readonly Candidate[];
  readonly appraisal: Appraisal;
}

const MAX_DEPTH = MAX_PLY / 2;

/**
 * The node limit of the weaker levels. Threats can make even a shallow search long, and a level's
 * strength must not depend on the clock.
 */
const WEAK_LEVEL_NODES = 15_000;

/**
 * The node limit for each position that an opening protocol compares. It is low, since one move
 * compares many.
 */
const OPENING_NODES = 8000;

/** The length in plies of a line whose result is not proven, unless the game ends first. */
const SHORTEST_LINE = 3;
const LONGEST_LINE = 8;
/** The node limits for finding a move of a line again, when the transposition table has lost it. */
const LINE_NODES = 200;
const PROOF_NODES = 3000;

const scratch = new Int32Array(MAX_MOVES);

/** The engine for one round. It keeps its board and its tables from one call to the next. */
export class Searcher {
  private readonly mechanics: Mechanics<Board>;
  private readonly board: Board;
  private readonly position: Searchable;
  private readonly tuning: Tuning;
  private readonly search: AlphaBeta;
  private readonly played: number[] = [];
  private readonly opening: Opening | null;
  /** The moves given to `follow` while the opening protocol is under way, and null after it. */
  private openingLine: readonly string[] | null = null;
  /** How many of those moves were choices in the opening, which place nothing on the board. */
  private offBoard = 0;

  /** `start` must be a valid position, or null for the usual start. */
  constructor(evaluator: Evaluator, options: Options, start: string | null) {
    this.mechanics = evaluator.mechanics(options);
    this.board = boardOf(this.mechanics, start ?? this.mechanics.usualStart);
    this.position = evaluator.searchable(this.board, options);
    this.tuning = evaluator.tuning(options);
    this.search = new AlphaBeta(this.position, this.tuning.pruning);
    this.opening = evaluator.opening?.(options) ?? null;
  }

  /** How many of the moves given to `follow` were legal. */
  get plies(): number {
    return this.played.length + this.offBoard;
  }

  hasMove(): boolean {
    return movesOf(this.board).length > 0;
  }

  /** Sets the board to the position after these moves, stopping before an illegal one. */
  follow(moves: readonly string[]): this {
    if (!this.opening) return this.goTo(moves);
    const { onBoard, plies, isUnderWay } = this.opening.follow(moves);
    this.offBoard = plies - onBoard.length;
    this.openingLine = isUnderWay ? moves.slice(0, plies) : null;
    return this.goTo(onBoard);
  }

  private goTo(moves: readonly string[]): this {
    const { played, position, mechanics } = this;
    const firstDifference = played.findIndex(
      (move, ply) => mechanics.makeMove(move) !== moves[ply],
    );
    if (firstDifference >= 0)
      for (const move of played.splice(firstDifference).reverse()) position.unmake(move);
    for (const text of moves.slice(played.length)) {
      const move = this.parseMove(text);
      if (move === undefined) break;
      position.make(move);
      played.push(move);
    }
    return this;
  }

  /**
   * Chooses a move at a level. The game must not be over. The same seed and node limit give the
   * same move.
   */
  choose(level: Level, limits: SearchLimits, seed: number): string {
    const random = randomFrom(seed);
    const opened = this.chooseInOpening(random);
    if (opened) return opened;
    const moves = this.orderedMoves(random);
    const skill = this.tuning.skillLevels[level - 1];
    const move =
      moves.length === 1
        ? moves[0]!
        : skill
          ? this.chooseWithErrors(moves, skill, limits, random)
          : this.findBest(moves, limits).move;
    return this.mechanics.makeMove(move);
  }

  private chooseInOpening(random: Random): string | null {
    const { opening, openingLine } = this;
    if (!opening || !openingLine) return null;
    const stones = this.played.map(this.mechanics.makeMove);
    const shareAfter = (...more: string[]) =>
      this.expectedShare(this.goTo([...stones, ...more]).analyse({ nodes: OPENING_NODES }).score);
    const move = opening.choose(openingLine, shareAfter, random);
    this.goTo(stones);
    return move;
  }

  /** Returns the best move, its score, and the number of nodes searched. */
  analyse(
    limits: SearchLimits,
    maxDepth = MAX_DEPTH,
  ): Omit<SearchResult, "move"> & { move: string; nodes: number } {
    const result = this.findBest(this.orderedMoves(), limits, maxDepth);
    return {
      ...result,
      move: this.mechanics.makeMove(result.move),
      nodes: this.search.budget.nodes,
    };
  }

  /**
   * Compares the move that was played, if any, with the best move. `proof` is that of the position
   * after the move, as in a `Sequel`.
   */
  appraise(move: string | undefined, limits: SearchLimits, proof?: ScoredLine): Appraisal {
    this.search.triesLastResorts = true;
    const known = provenLineOf({ move, proof });
    const best = this.bestLine(this.orderedMoves(), this.lastResorts(), limits, known);
    const played = known ?? this.playedLine(move, [best], limits);
    this.search.triesLastResorts = false;
    return this.compare(best, played);
  }

  /**
   * Finds up to `count` moves, each with an equal part of the limits. The move that was played is
   * searched too if it is not among them. The game must not be over.
   */
  bestMoves(count: number, limits: SearchLimits, sequel: Sequel = {}): Ranking {
    const { nodes = Infinity, ms = Infinity } = limits;
    const part = { nodes: nodes / count, ms: ms / count };
    const known = provenLineOf(sequel);
    const found: SearchedLine[] = [];
    let left = [...this.orderedMoves(), ...this.lastResorts()];
    if (left.length < count) left = [...new Set([...left, ...movesOf(this.board)])];
    this.search.triesLastResorts = true;
    while (found.length < count && left.length > 0) {
      const next = this.bestLine(left, [], part, known);
      found.push(next);
      left = left.filter((other) => other !== next.move);
    }
    const played = known ?? this.playedLine(sequel.move, found, part);
    this.search.triesLastResorts = false;

    const ranked = rankedWith(played, found).slice(0, count);
    return {
      candidates: ranked.map(({ score, line }) => ({
        move: line[0]!,
        share: this.expectedShare(score),
        line,
      })),
      appraisal: this.compare(ranked[0]!, sequel.move ? played : ranked[0]!),
    };
  }

  private compare(best: ScoredLine, played: ScoredLine): Appraisal {
    const { score, line } = played.score >= best.score ? played : best;
    const isWinMissed = isProven(score) && score > Math.max(played.score, 0);
    return {
      // When both moves lose, the one played may only look longer because the winner was slow.
      best: (isLoss(score) ? best.line : line)[0]!,
      withBest: this.expectedShare(score),
      withPlayed: this.expectedShare(played.score),
      refutation: played.line.slice(1),
      missedWin: isWinMissed ? pliesToEnd(score) : undefined,
      proof: isProven(score) ? { score, line } : undefined,
    };
  }

  private bestLine(
    moves: number[],
    reserve: number[],
    limits: SearchLimits,
    known?: ScoredLine,
  ): SearchedLine {
    const best = this.findUnrefuted(moves, reserve, limits, known);
    const line = this.lineIfKnown(best.move, known)?.line ?? this.lineFrom(best.move, best.score);
    return { ...best, line };
  }

  private lineIfKnown(move: number, known?: ScoredLine): ScoredLine | undefined {
    return known?.line[0] === this.mechanics.makeMove(move) ? known : undefined;
  }

  /**
   * The line of the move that was played, unless it is among those `found`, the best of which comes
   * first. It is searched as deep as the best, so that neither gains from the horizon effect.
   */
  private playedLine(
    text: string | undefined,
    found: readonly SearchedLine[],
    limits: SearchLimits,
  ): ScoredLine {
    const best = found[0]!;
    const move = this.parseMove(text ?? "") ?? best.move;
    const searched = found.find((each) => each.move === move);
    if (searched) return searched;
    // A proof has no horizon, and a deeper search may show that the move wins too, only later.
    const score = this.scoreOf(move, isProven(best.score) ? MAX_DEPTH : best.depth, limits);
    return { score, line: this.lineFrom(move, score) };
  }

  /** The principal variation that starts with a move, whose score is `score`. */
  private lineFrom(first: number, score: number): string[] {
    const { played, position } = this;
    const start = played.length;
    for (let move: number | undefined = first; move !== undefined; ) {
      position.make(move);
      const plies: number = played.push(move) - start;
      if (!this.hasMove()) break;
      move = isProven(score) ? this.nextInProof(plies) : this.nextExpected(plies);
    }
    const line = played.splice(start);
    for (const move of [...line].reverse()) position.unmake(move);
    return line.map(this.mechanics.makeMove);
  }

  private nextExpected(plies: number): number | undefined {
    if (plies >= LONGEST_LINE || this.position.knownScore(0) === 0) return undefined;
    const { table } = this.search;
    table.probe(this.position, 0);
    if (table.move !== NO_MOVE) return table.move;
    if (plies >= SHORTEST_LINE) return undefined;
    return this.findBest(this.orderedMoves(), { nodes: LINE_NODES }).move;
  }

  private nextInProof(plies: number): number | undefined {
    if (plies >= MAX_DEPTH) return undefined;
    const { table } = this.search;
    table.probe(this.position, 0);
    if (table.move !== NO_MOVE && table.isOutside(-INFINITE, winAt(MAX_PLY))) return table.move;
    return this.findBest(this.orderedMoves(), { nodes: PROOF_NODES }).move;
  }

  /**
   * Finds the best of `moves`. If that loses by force, the others and those in `reserve` are
   * searched until one does not. A move whose line is `known` keeps its score.
   */
  private findUnrefuted(
    moves: number[],
    reserve: number[],
    limits: SearchLimits,
    known?: ScoredLine,
  ): SearchResult {
    const found = this.findBest(moves, limits);
    const best = { ...found, score: this.lineIfKnown(found.move, known)?.score ?? found.score };
    if (!isLoss(best.score)) return best;
    const unrefuted = found.isLost ? [] : moves.filter((move) => move !== best.move);
    const left = [...unrefuted, ...reserve];
    const next = left.length > 0 ? this.findUnrefuted(left, [], limits, known) : best;
    return next.score > best.score ? next : best;
  }

  private scoreOf(move: number, depth: number, limits: SearchLimits): number {
    const { position, search } = this;
    search.budget = new Budget(limits);
    position.make(move);
    const isOpen = position.knownScore(1) === UNKNOWN;
    const reply = isOpen ? position.presearch?.(this.orderedMoves(), search.budget) : undefined;
    position.unmake(move);
    if (reply?.score !== undefined) return onePlyEarlier(reply.score);
    return deepen(search, [{ move, bias: 0 }], Math.max(depth, 1)).score;
  }

  private findBest(
    all: readonly number[],
    limits: SearchLimits,
    maxDepth = MAX_DEPTH,
  ): SearchResult {
    this.search.budget = new Budget(limits);
    const { moves, score } = this.position.presearch?.(all, this.search.budget) ?? { moves: all };
    if (score !== undefined) return { move: moves[0]!, score, depth: MAX_DEPTH, isLost: score < 0 };
    return deepen(this.search, rootMovesOf(moves), maxDepth);
  }

  private chooseWithErrors(
    moves: number[],
    skill: SkillLevel,
    limits: SearchLimits,
    random: Random,
  ) {
    // A sum of three draws is bell-shaped, so small errors are common and large ones rare.
    const bias = () => Math.round((random() + random() + random() - 1.5) * 2 * skill.noise);
    const rootMoves = rootMovesOf(moves, bias);
    if (random() < skill.naiveRate) return this.bestNaively(rootMoves);
    const { nodes = Infinity, ms } = limits;
    this.search.budget = new Budget({ nodes: Math.min(nodes, WEAK_LEVEL_NODES), ms });
    return deepen(this.search, rootMoves, skill.depth).move;
  }

  private bestNaively(rootMoves: readonly RootMove[]): number {
    const { position } = this;
    let best = { move: 0, score: -INFINITE };
    for (const { move, bias } of rootMoves) {
      position.make(move);
      const score = -position.naiveScore();
      position.unmake(move);
      if (score + bias > best.score) best = { move, score: score + bias };
    }
    return best.move;
  }

  /** The moves to search, the best-ranked first. `random` breaks ties, so that games differ. */
  private orderedMoves(random: Random = () => 0): number[] {
    const { position } = this;
    return Array.from(scratch.subarray(0, position.generate(scratch, 0)))
      .map((move) => ({ move, rank: position.rankMove(move) + random() }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ move }) => move);
  }

  private lastResorts(): number[] {
    return Array.from(scratch.subarray(0, this.position.generateLastResorts?.(scratch, 0) ?? 0));
  }

  private parseMove(text: string): number | undefined {
    return movesOf(this.board).find((legal) => this.mechanics.makeMove(legal) === text);
  }

  private expectedShare(score: number): number {
    return expectedShare(score, this.tuning.clearLead);
  }
}

type SearchedLine = SearchResult & ScoredLine;

const provenLineOf = ({ move, proof }: Sequel): ScoredLine | undefined =>
  move && proof ? { score: onePlyEarlier(proof.score), line: [move, ...proof.line] } : undefined;

/** Sorts lines, the best first. The move played wins a tie, unless it is a tie between losses. */
function rankedWith(played: ScoredLine, found: readonly ScoredLine[]): ScoredLine[] {
  const isOther = ({ line }: ScoredLine) => line[0] !== played.line[0];
  const others = found.filter(isOther);
  const rankOf = ({ score }: ScoredLine) => (isLoss(score) ? -INFINITE : score);
  const lines =
    isLoss(played.score) && isOther(found[0]!) ? [...others, played] : [played, ...others];
  return lines.sort((a, b) => rankOf(b) - rankOf(a));
}

type Random = () => number;

function randomFrom(seed: number): Random {
  let drawn = mixBits(seed);
  return () => (mixBits(drawn++) >>> 0) / 2 ** 32;
}
