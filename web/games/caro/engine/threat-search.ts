import type { Cell } from "#core/games/cell";
import { Budget } from "../../../engine/budget";
import { MOST_CELLS } from "./geometry";
import type { PatternBoard } from "./pattern-board";
import { FORK, FORK_PLIES, WIN } from "./patterns";
import { type Proof, ProofTable } from "./proofs";
import { listBlocks, listDefences } from "./replies";
import { PRIORITY } from "./weights";

/** The longest win that is looked for. */
export const MOST_PLIES = 41;
/** In place of a win's length. */
export const NO_WIN = 0;
/** The depth of a failure that more depth would not mend. */
const ANY_DEPTH = MOST_PLIES + 1;
/** Ranks above any priority. */
const KILLER = 1 << 20;

/**
 * Looks for a win in which every move is a threat. It tries every reply that does not lose at
 * once, so a win that it finds is certain. Lengths are in plies, with the five counted.
 */
export class ThreatSearch {
  private budget = new Budget({});
  /** How often a line has been cut short for lack of depth. */
  private cuts = 0;

  private readonly proofs: ProofTable;
  /** The moves of the line being searched, by the plies that it has left. */
  private readonly moves = new Int32Array((MOST_PLIES + 1) * MOST_CELLS);
  /** By plies left: the move that last won, or last held. */
  private readonly killers = new Int32Array(MOST_PLIES + 1);

  /** The attacker makes no threat below `least`, except to block a four. */
  constructor(
    private readonly board: PatternBoard,
    private readonly least: number,
  ) {
    this.proofs = new ProofTable(board);
  }

  /** The mover's shortest win, or failing that one already known, or null. */
  findWin(budget: Budget): Proof | null {
    const { board, proofs } = this;
    if (board.mover.count(WIN) > 0) return { move: board.mover.cellWith(WIN), plies: 1 };
    if (board.canFork()) return { move: board.mover.cellWith(FORK), plies: FORK_PLIES };
    const known = proofs.winsIn > 0 ? { move: proofs.move, plies: proofs.winsIn } : null;
    for (let limit = FORK_PLIES; limit <= MOST_PLIES && !budget.isSpent; limit += 2) {
      const { cuts } = this;
      const plies = this.winWithin(limit, budget);
      if (plies !== NO_WIN) return { move: proofs.move, plies };
      if (this.cuts === cuts) break;
    }
    return known;
  }

  /** The length of a win for the mover that is no longer than `limit`, or NO_WIN. */
  winWithin(limit: number, budget: Budget): number {
    this.budget = budget;
    return this.attack(limit);
  }

  private attack(limit: number): number {
    const { board, proofs } = this;
    if (board.mover.count(WIN) > 0) return 1;
    if (limit < FORK_PLIES) return this.cutShort();
    if (board.canFork()) return FORK_PLIES;
    if (limit === FORK_PLIES && board.waiter.count(WIN) === 0) return this.cutShort();

    const end = this.listAttacks(limit * MOST_CELLS);
    if (end === limit * MOST_CELLS) return NO_WIN;
    const { winsIn, noWinIn } = proofs;
    if (winsIn > 0 && winsIn <= limit) return winsIn;
    if (noWinIn >= limit) return noWinIn === ANY_DEPTH ? NO_WIN : this.cutShort();
    return this.tryAttacks(limit, end);
  }

  private listAttacks(start: number): number {
    const { board, moves, least } = this;
    if (board.waiter.count(WIN) > 0) return listBlocks(board, moves, start);
    if (board.waiter.count(FORK) === 0) return board.mover.listFrom(least, moves, start);
    return board.mover.keepBetween(least, WIN, moves, start, listDefences(board, moves, start));
  }

  private tryAttacks(limit: number, end: number): number {
    const { board, proofs, budget, cuts } = this;
    for (let index = limit * MOST_CELLS; index < end && budget.spend(); index++) {
      const move = this.takeBest(limit, index, end);
      board.make(move);
      const rest = this.defend(limit - 1);
      board.unmake(move);
      if (rest === NO_WIN) continue;
      this.killers[limit] = move;
      proofs.storeWin(move, rest + 1);
      return rest + 1;
    }
    if (!budget.isSpent) proofs.storeFailure(this.cuts === cuts ? ANY_DEPTH : limit);
    return NO_WIN;
  }

  /** How long the mover can hold out, or NO_WIN unless it surely loses within `limit`. */
  private defend(limit: number): number {
    const { board, moves } = this;
    const start = limit * MOST_CELLS;
    if (board.mover.count(WIN) > 0) return NO_WIN;
    if (board.waiter.count(WIN) > 0) {
      return this.tryDefences(limit, listBlocks(board, moves, start), 2);
    }
    if (board.waiter.count(FORK) === 0 || board.mover.count(FORK) > 0) return NO_WIN;
    if (limit <= FORK_PLIES) return this.cutShort();
    return this.tryDefences(limit, listDefences(board, moves, start), FORK_PLIES + 1);
  }

  /** `undefended` is how long the game lasts after a move that is not listed. */
  private tryDefences(limit: number, end: number, undefended: number): number {
    const { board, budget } = this;
    let longest = undefended;
    for (let index = limit * MOST_CELLS; index < end; index++) {
      if (!budget.spend()) return NO_WIN;
      const move = this.takeBest(limit, index, end);
      board.make(move);
      const rest = this.attack(limit - 1);
      board.unmake(move);
      if (rest === NO_WIN) {
        this.killers[limit] = move;
        return NO_WIN;
      }
      longest = Math.max(longest, rest + 1);
    }
    return longest;
  }

  /** Takes the most promising of the moves from `first`, and leaves the others after it. */
  private takeBest(limit: number, first: number, end: number): Cell {
    const { moves } = this;
    const { mover, waiter } = this.board;
    let best = first;
    let highest = -1;
    for (let index = first; index < end; index++) {
      const cell = moves[index]!;
      const priority = 2 * PRIORITY[mover.patternAt(cell)]! + PRIORITY[waiter.patternAt(cell)]!;
      const rank = cell === this.killers[limit] ? KILLER : priority;
      if (rank <= highest) continue;
      best = index;
      highest = rank;
    }
    const move = moves[best]!;
    moves[best] = moves[first]!;
    return move;
  }

  private cutShort(): number {
    this.cuts++;
    return NO_WIN;
  }
}
