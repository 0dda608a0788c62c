import { type Board, boardOf, MAX_MOVES, type Mechanics, movesOf } from "#core/games/mechanics";
import type { Options } from "#core/games/rules";
import { type Allowance, Budget } from "./budget";
import {
  BEYOND,
  type Evaluator,
  type Handicap,
  isLoss,
  isProven,
  MAX_PLY,
  type Opening,
  onePlyEarlier,
  type Searchable,
  shareAt,
  type Tuning,
  UNKNOWN,
  winAt,
} from "./evaluator";
import type { Level } from "./levels";
import { AlphaBeta, deepen, type RootMove, rootMovesOf, type SearchResult } from "./search";
import { mixBits, NO_MOVE } from "./transpositions";

/**
 * How one move compares with the best, as the mover's share of the points to be expected.
 * Only a proven loss is 0.
 */
export interface Appraisal {
  readonly best: string;
  readonly withBest: number;
  readonly withPlayed: number;
  /** The play expected after the move played, from the reply on. If proven, to the game's end. */
  readonly refutation: string[];
}

/** A move, the mover's share of the points after it, and the play expected, from that move on. */
export interface Candidate {
  readonly move: string;
  readonly share: number;
  readonly line: string[];
}

const DEEPEST = MAX_PLY / 2;

/** Threats can make even a shallow search long, and a level must not depend on the clock to end it. */
const HANDICAPPED_NODES = 15_000;

/** For each position that an opening weighs. Few, since it weighs many within one move's time. */
const OPENING_NODES = 8000;

/** A line that proves nothing has this many plies, unless the game ends first. */
const SHORTEST_LINE = 3;
const LONGEST_LINE = 8;
/** For each move of a line that the search has not kept. */
const LINE_NODES = 200;
const PROOF_NODES = 3000;

const scratch = new Int32Array(MAX_MOVES);

/** The computer at one round. It keeps its board, and what it has learnt, between questions. */
export class Searcher {
  private readonly mechanics: Mechanics<Board>;
  private readonly board: Board;
  private readonly position: Searchable;
  private readonly tuning: Tuning;
  private readonly search: AlphaBeta;
  private readonly played: number[] = [];
  private readonly opening: Opening | null;
  /** The moves that it has followed, if they end within the opening. */
  private openingLine: readonly string[] | null = null;
  /** How many of the moves that it has followed were not made on the board. */
  private offBoard = 0;
  /** The wins and losses that appraisals have proven, by the moves that lead to them. */
  private readonly proofs = new Map<string, { move: number; score: number }>();

  /** `start` must be sound. */
  constructor(evaluator: Evaluator, options: Options, start: string | null) {
    this.mechanics = evaluator.mechanics(options);
    this.board = boardOf(this.mechanics, start ?? this.mechanics.usualStart);
    this.position = evaluator.searchable(this.board, options);
    this.tuning = evaluator.tuning(options);
    this.search = new AlphaBeta(this.position, this.tuning.pruning);
    this.opening = evaluator.opening?.(options) ?? null;
  }

  /** How many moves it has followed. */
  get plies(): number {
    return this.played.length + this.offBoard;
  }

  hasMove(): boolean {
    return movesOf(this.board).length > 0;
  }

  /** Goes to where these moves lead from the start. It stops before one that is not legal. */
  follow(moves: readonly string[]): this {
    if (!this.opening) return this.goTo(moves);
    const { onBoard, plies, isUnderWay } = this.opening.follow(moves);
    this.offBoard = plies - onBoard.length;
    this.openingLine = isUnderWay ? moves.slice(0, plies) : null;
    return this.goTo(onBoard);
  }

  private goTo(moves: readonly string[]): this {
    const { played, position, mechanics } = this;
    const parting = played.findIndex((move, ply) => mechanics.makeMove(move) !== moves[ply]);
    if (parting >= 0) for (const move of played.splice(parting).reverse()) position.unmake(move);
    for (const text of moves.slice(played.length)) {
      const move = this.moveNamed(text);
      if (move === undefined) break;
      position.make(move);
      played.push(move);
    }
    return this;
  }

  /** The game must not be over. The same seed and nodes give the same move. */
  choose(level: Level, allowance: Allowance, seed: number): string {
    const random = randomFrom(seed);
    const opened = this.chooseInOpening(random);
    if (opened) return opened;
    const moves = this.worthTrying(random);
    const handicap = this.tuning.handicaps[level - 1];
    const move =
      moves.length === 1
        ? moves[0]!
        : handicap
          ? this.misjudge(moves, handicap, allowance, random)
          : this.findBest(moves, allowance).move;
    return this.mechanics.makeMove(move);
  }

  private chooseInOpening(random: Random): string | null {
    const { opening, openingLine } = this;
    if (!opening || !openingLine) return null;
    const stones = this.played.map(this.mechanics.makeMove);
    const shareAfter = (...more: string[]) =>
      this.shareAt(this.goTo([...stones, ...more]).analyse({ nodes: OPENING_NODES }).score);
    const move = opening.choose(openingLine, shareAfter, random);
    this.goTo(stones);
    return move;
  }

  /** The best move and its score, with the nodes that it took. */
  analyse(
    allowance: Allowance,
    deepest = DEEPEST,
  ): Omit<SearchResult, "move"> & { move: string; nodes: number } {
    const result = this.findBest(this.worthTrying(), allowance, deepest);
    return {
      ...result,
      move: this.mechanics.makeMove(result.move),
      nodes: this.search.budget.nodes,
    };
  }

  /**
   * The move played, if any, against the best. Both are searched to the same depth, so that
   * neither gains by the horizon. But a proof holds at any depth: if a game is appraised from its
   * end, each win is traced back to the move that allowed it.
   */
  appraise(text: string | undefined, allowance: Allowance): Appraisal {
    this.search.triesLastResorts = true;
    const best = this.findUnrefuted(this.worthTrying(), this.lastResorts(), allowance);
    // In an opening, a weak move may be just what levels the position.
    const played = (this.openingLine ? undefined : this.moveNamed(text ?? "")) ?? best.move;
    const score =
      played === best.move
        ? best.score
        : (this.provenScoreOf(played) ?? this.scoreOf(played, best.depth, allowance));
    const refutation = this.lineFrom(played, score).slice(1);
    this.search.triesLastResorts = false;

    const better = score >= best.score ? { move: played, score } : best;
    if (isProven(better.score)) this.proofs.set(this.played.join(), better);
    return {
      // A loss may have been proven the longer only because the winner dawdled.
      best: this.mechanics.makeMove(isLoss(better.score) ? best.move : better.move),
      withBest: this.shareAt(better.score),
      withPlayed: this.shareAt(score),
      refutation,
    };
  }

  /** Up to `count` moves, the best first. Each has an equal part of the allowance. */
  bestMoves(count: number, { nodes = Infinity, ms = Infinity }: Allowance): Candidate[] {
    const part = { nodes: nodes / count, ms: ms / count };
    const found: Candidate[] = [];
    let left = [...this.worthTrying(), ...this.lastResorts()];
    if (left.length < count) left = [...new Set([...left, ...movesOf(this.board)])];
    this.search.triesLastResorts = true;
    while (found.length < count && left.length > 0 && this.hasMove()) {
      const { move, score } = this.findUnrefuted(left, [], part);
      const line = this.lineFrom(move, score);
      found.push({ move: line[0]!, share: this.shareAt(score), line });
      left = left.filter((other) => other !== move);
    }
    this.search.triesLastResorts = false;
    return found.sort((a, b) => b.share - a.share);
  }

  /** The play that is expected to follow a move with this score, beginning with the move. */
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
    return this.findBest(this.worthTrying(), { nodes: LINE_NODES }).move;
  }

  private nextInProof(plies: number): number | undefined {
    if (plies >= DEEPEST) return undefined;
    const proof = this.proofs.get(this.played.join());
    if (proof) return proof.move;
    const { table } = this.search;
    table.probe(this.position, 0);
    if (table.move !== NO_MOVE && table.isOutside(-BEYOND, winAt(MAX_PLY))) return table.move;
    return this.findBest(this.worthTrying(), { nodes: PROOF_NODES }).move;
  }

  /** The best move, which loses by force only if they all do, and those in reserve as well. */
  private findUnrefuted(moves: number[], reserve: number[], allowance: Allowance): SearchResult {
    const found = this.findBest(moves, allowance);
    const best = { ...found, score: this.provenScoreOf(found.move) ?? found.score };
    if (!isLoss(best.score)) return best;
    const unrefuted = found.isLost ? [] : moves.filter((move) => move !== best.move);
    const left = [...unrefuted, ...reserve];
    const next = left.length > 0 ? this.findUnrefuted(left, [], allowance) : best;
    return next.score > best.score ? next : best;
  }

  private provenScoreOf(move: number): number | undefined {
    const reply = this.proofs.get([...this.played, move].join());
    return reply === undefined ? undefined : onePlyEarlier(reply.score);
  }

  private scoreOf(move: number, depth: number, allowance: Allowance): number {
    const { position, search } = this;
    search.budget = new Budget(allowance);
    position.make(move);
    const isOpen = position.knownScore(1) === UNKNOWN;
    const reply = isOpen ? position.presearch?.(this.worthTrying(), search.budget) : undefined;
    position.unmake(move);
    if (reply?.score !== undefined) return onePlyEarlier(reply.score);
    return deepen(search, [{ move, bias: 0 }], Math.max(depth, 1)).score;
  }

  private findBest(all: readonly number[], allowance: Allowance, deepest = DEEPEST): SearchResult {
    this.search.budget = new Budget(allowance);
    const { moves, score } = this.position.presearch?.(all, this.search.budget) ?? { moves: all };
    if (score !== undefined) return { move: moves[0]!, score, depth: DEEPEST, isLost: score < 0 };
    return deepen(this.search, rootMovesOf(moves), deepest);
  }

  private misjudge(moves: number[], handicap: Handicap, allowance: Allowance, random: Random) {
    // Bell-shaped, so that small errors are common and large ones rare.
    const bias = () => Math.round((random() + random() + random() - 1.5) * 2 * handicap.blur);
    const rootMoves = rootMovesOf(moves, bias);
    if (random() < handicap.haste) return this.bestNaively(rootMoves);
    const { nodes = Infinity, ms } = allowance;
    this.search.budget = new Budget({ nodes: Math.min(nodes, HANDICAPPED_NODES), ms });
    return deepen(this.search, rootMoves, handicap.depth).move;
  }

  private bestNaively(rootMoves: readonly RootMove[]): number {
    const { position } = this;
    let best = { move: 0, score: -BEYOND };
    for (const { move, bias } of rootMoves) {
      position.make(move);
      const score = -position.naiveScore();
      position.unmake(move);
      if (score + bias > best.score) best = { move, score: score + bias };
    }
    return best.move;
  }

  /** The most promising first. Chance decides between equals, so that games differ. */
  private worthTrying(random: Random = () => 0): number[] {
    const { position } = this;
    return Array.from(scratch.subarray(0, position.generate(scratch, 0)))
      .map((move) => ({ move, rank: position.rankMove(move) + random() }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ move }) => move);
  }

  private lastResorts(): number[] {
    return Array.from(scratch.subarray(0, this.position.generateLastResorts?.(scratch, 0) ?? 0));
  }

  private moveNamed(text: string): number | undefined {
    return movesOf(this.board).find((legal) => this.mechanics.makeMove(legal) === text);
  }

  private shareAt(score: number): number {
    return shareAt(score, this.tuning.clearLead);
  }
}

type Random = () => number;

function randomFrom(seed: number): Random {
  let drawn = mixBits(seed);
  return () => (mixBits(drawn++) >>> 0) / 2 ** 32;
}
