import { MAX_MOVES } from "#core/games/mechanics";
import { HISTORY_SIZE, MAX_PLY, type Searchable, TACTICAL } from "./evaluator";
import { NO_MOVE } from "./transpositions";

const FIRST = 1 << 29;
/** For a move that refuted another line at the same ply. */
const KILLER = 14_000;
/** For the move that last refuted the one just played. */
const COUNTERMOVE = 9000;
const MOST_HISTORY = 16_384;

/** The moves at each ply of the line being searched, handed out best first. */
export class MoveOrder {
  private readonly moves = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  private readonly ranks = new Int32Array(this.moves.length);
  private readonly killers = new Int32Array((MAX_PLY + 1) * 2).fill(NO_MOVE);
  /** By history index: how often such a move has refuted a line, against how often it has not. */
  private readonly history = new Int32Array(HISTORY_SIZE);
  /** By history index: the move that last refuted such a move. */
  private readonly countermoves = new Int32Array(HISTORY_SIZE).fill(NO_MOVE);
  /** By ply: the history index of the move that led there. */
  private readonly arrivals = new Int32Array(MAX_PLY + 2);

  constructor(private readonly position: Searchable) {}

  /** Called before a move is made at this ply. */
  notePlayed(ply: number, move: number): void {
    this.arrivals[ply + 1] = move === NO_MOVE ? 0 : this.position.historyIndex(move);
  }

  /** Lists this ply's moves, and returns how many there are. */
  list(ply: number, hashMove: number): number {
    const { position, moves, ranks, killers } = this;
    const start = ply * MAX_MOVES;
    const end = position.generate(moves, start);
    const countermove = this.countermoves[this.arrivals[ply]!];
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      let rank = move === hashMove ? FIRST : position.rankMove(move);
      if (rank < TACTICAL) {
        const isKiller = move === killers[2 * ply] || move === killers[2 * ply + 1];
        rank += this.history[position.historyIndex(move)]! + (isKiller ? KILLER : 0);
        if (move === countermove) rank += COUNTERMOVE;
      }
      ranks[index] = rank;
    }
    return end - start;
  }

  /** Adds the last resorts to the `count` moves listed, and returns how many there now are. */
  addLastResorts(ply: number, count: number): number {
    const start = ply * MAX_MOVES + count;
    const end = this.position.generateLastResorts?.(this.moves, start) ?? start;
    this.ranks.fill(0, start, end);
    return count + end - start;
  }

  /** The best of those not yet tried. Sorting as it goes spares the work after an early cut. */
  next(ply: number, tried: number, count: number): number {
    const { moves, ranks } = this;
    const first = ply * MAX_MOVES + tried;
    const end = ply * MAX_MOVES + count;
    let best = first;
    for (let index = first + 1; index < end; index++) {
      if (ranks[index]! > ranks[best]!) best = index;
    }
    const move = moves[best]!;
    const rank = ranks[best]!;
    moves[best] = moves[first]!;
    ranks[best] = ranks[first]!;
    moves[first] = move;
    ranks[first] = rank;
    return move;
  }

  isTactical(ply: number, tried: number): boolean {
    return this.ranks[ply * MAX_MOVES + tried]! >= TACTICAL;
  }

  /** The move handed out last was a refutation, and those before it were not. */
  learn(ply: number, tried: number, depth: number): void {
    const { position, moves, killers } = this;
    const start = ply * MAX_MOVES;
    const move = moves[start + tried]!;
    if (position.rankMove(move) >= TACTICAL) return;
    if (killers[2 * ply] !== move) {
      killers[2 * ply + 1] = killers[2 * ply]!;
      killers[2 * ply] = move;
    }
    this.countermoves[this.arrivals[ply]!] = move;
    const change = Math.min(depth * depth * 48, 2000);
    this.addHistory(move, change);
    for (let index = 0; index < tried; index++) {
      if (!this.isTactical(ply, index)) this.addHistory(moves[start + index]!, -change);
    }
  }

  /** The nearer a history score is to its limit, the less it moves that way. */
  private addHistory(move: number, change: number): void {
    const index = this.position.historyIndex(move);
    this.history[index]! += change - (this.history[index]! * Math.abs(change)) / MOST_HISTORY;
  }
}
