// Clone as the shared search sees it.

import { type CloneBoard, FIRST_ROW, PASS_MOVE, sourceOf, targetOf } from "#core/games/clone/board";
import { type CloneOptions, cloneMechanics } from "#core/games/clone/game";
import { movesOf } from "#core/games/mechanics";
import { other } from "#core/sides";
import { type Evaluator, lossAt, type Searchable, UNKNOWN, winAt } from "../../../engine/evaluator";
import { mixBits } from "../../../engine/transpositions";
import { weigher } from "../../../engine/weights";
import { countAll, countNear, measure } from "./features";
import shortReach from "./weights-reach-1.json" with { type: "json" };
import longReach from "./weights-reach-2.json" with { type: "json" };

export const evaluator: Evaluator<CloneOptions, CloneBoard> = {
  mechanics: cloneMechanics,

  searchable: (board, { reach }) =>
    new ClonePosition(board, weigher(reach === 1 ? shortReach : longReach, measure)),

  tuning: ({ reach }) => ({
    pruning: { margin: 150 * reach, width: 8, reduction: 0.55 },
    handicaps: [
      { depth: 1, blur: 250 * reach, haste: 1 },
      { depth: 1, blur: 80 * reach, haste: 0.5 },
      { depth: 1, blur: 40 * reach, haste: 0 },
      { depth: 3, blur: 25 * reach, haste: 0 },
    ],
    clearLead: 600 * reach,
  }),
};

/** What one piece gained is worth in ordering moves, and in a beginner's eyes. */
const RANK_PER_PIECE = 6000;
const PIECE = 100;
/** With this few cells left, a move that only marks time may be the best. */
const LAST_CELLS = 4;

class ClonePosition implements Searchable {
  key = 0;
  lock = 0;

  constructor(
    private readonly board: CloneBoard,
    private readonly weigh: (board: CloneBoard) => number,
  ) {
    this.rehash();
  }

  generate(list: Int32Array, start: number): number {
    const all = this.board.generate(list, start);
    if (countAll(this.board.empty) <= LAST_CELLS) return all;
    let end = start;
    for (let index = start; index < all; index++) {
      if (!this.isIdle(list[index]!)) list[end++] = list[index]!;
    }
    return end > start ? end : all;
  }

  /** An idle jump can still take the last pieces out of reach. */
  generateLastResorts(list: Int32Array, start: number): number {
    const legal = movesOf(this.board);
    const idle = legal.filter((move) => this.isIdle(move));
    if (idle.length === legal.length || countAll(this.board.empty) <= LAST_CELLS) return start;
    list.set(idle, start);
    return start + idle.length;
  }

  make(move: number): void {
    this.board.make(move);
    this.rehash();
  }

  unmake(move: number): void {
    this.board.unmake(move);
    this.rehash();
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
    return this.weigh(this.board);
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
    if (move === PASS_MOVE) return 0;
    const { pieces, side, reach } = this.board;
    const gain = 2 * countNear(pieces[other(side)], targetOf(move), reach);
    if (!sourceOf(move)) return (gain + 1) * RANK_PER_PIECE;
    const besideTheHole = countNear(pieces[side], sourceOf(move), reach) - 1;
    return gain * RANK_PER_PIECE - besideTheHole * (RANK_PER_PIECE >> 1);
  }

  historyIndex(move: number): number {
    // A jump is at most two rows and two columns long, so five bits of its source tell it apart.
    const source = sourceOf(move);
    const way = source && 1 + ((source >> 5) % 5) * 5 + ((source & 31) % 5);
    return (way << 11) | (targetOf(move) << 1) | this.board.side;
  }

  /** A jump that takes nothing, or that lands where a copy could. */
  private isIdle(move: number): boolean {
    if (!sourceOf(move)) return false;
    const { pieces, side, reach } = this.board;
    const target = targetOf(move);
    return countNear(pieces[side], target, 1) > 0 || !countNear(pieces[other(side)], target, reach);
  }

  private lead(): number {
    const { pieces, side } = this.board;
    return countAll(pieces[side]) - countAll(pieces[other(side)]);
  }

  /** A move can change two dozen pieces, so hashing the rows afresh is quicker than keeping up. */
  private rehash(): void {
    const { pieces, side, lastRow } = this.board;
    let key: number = side;
    let lock: number = side;
    for (let row = FIRST_ROW; row <= lastRow; row++) {
      const bits = (pieces[0][row]! << 14) | pieces[1][row]!;
      key = Math.imul(key ^ (key >>> 15) ^ bits, 0x9e3779b1);
      lock = Math.imul(lock ^ (lock >>> 13) ^ bits, 0x85ebca6b);
    }
    this.key = mixBits(key);
    this.lock = lock;
  }
}
