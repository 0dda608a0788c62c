// The search for forced wins, the replies that it must try, and its table of what is proven.

import type { Cell } from "#core/games/cell";
import { Budget } from "../../../engine/budget";
import { DIRECTIONS, directionBetween, firstOf, NO_DIRECTION, placeOf, STEPS } from "./lines";
import { MOST_CELLS, type PatternBoard } from "./pattern-board";
import {
  BARE_FOUR,
  DOUBLE_THREE,
  DOUBLE_THREE_PLIES,
  FORK,
  FORK_PLIES,
  FOUR,
  IDLE,
  WIN,
} from "./patterns";
import { CLOSED_FOUR, SIGHT } from "./shapes";

/** The longest win that is looked for. */
export const MOST_PLIES = 41;
/** In place of a win's length. */
export const NO_WIN = 0;
/** The depth of a failure that more depth would not mend. */
const ANY_DEPTH = MOST_PLIES + 1;
/** Ranks above any priority. */
const KILLER = 1 << 20;

/** A forced win for the side to move: its first move, and its most plies with the five counted. */
interface Proof {
  readonly move: Cell;
  readonly plies: number;
}

/**
 * Looks for a win in which every move is a threat. It tries every reply that does not lose at
 * once, so a win that it finds is certain. Lengths are in plies, with the five counted.
 */
export class ThreatSearch {
  private budget = new Budget({});
  /** How often a line has been cut short for lack of depth. */
  private cuts = 0;
  /** The limit at the root. */
  private longest = 0;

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
    if (board.canDoubleThree()) {
      return { move: board.mover.cellWith(DOUBLE_THREE), plies: DOUBLE_THREE_PLIES };
    }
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
    this.longest = limit;
    return this.attack(limit);
  }

  private attack(limit: number): number {
    const { board, proofs } = this;
    if (board.mover.count(WIN) > 0) return 1;
    if (limit < FORK_PLIES) return this.cutShort();
    if (board.canFork()) return FORK_PLIES;
    if (limit === FORK_PLIES && board.waiter.count(WIN) === 0) return this.cutShort();
    if (board.canDoubleThree()) return DOUBLE_THREE_PLIES;

    const listed = this.listAttacks(limit * MOST_CELLS);
    const isFollowUp = this.least === FOUR && limit < this.longest && board.waiter.count(WIN) === 0;
    const end = isFollowUp ? this.keepInLine(limit * MOST_CELLS, listed) : listed;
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

  /** Fours that do not build on the last could come in any order, and the orders are too many to try. */
  private keepInLine(start: number, end: number): number {
    const { moves, board } = this;
    let kept = start;
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      if (directionBetween(move, board.mover.lastMark) !== NO_DIRECTION) moves[kept++] = move;
    }
    return kept;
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
    const { moves, board } = this;
    let best = first;
    let highest = -KILLER;
    for (let index = first; index < end; index++) {
      const cell = moves[index]!;
      const rank = cell === this.killers[limit] ? KILLER : board.priorityAt(cell);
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

// The replies to a threat. Each of these writes moves into a list from `start`, and returns its end.

/** Every move that stops the waiter's five. Where blocks count, closing the far end may be one. */
export function listBlocks(board: PatternBoard, list: Int32Array, start: number): number {
  return listSpoilers(board, WIN, list, start);
}

/** Every move that stops the waiter's fork, other than a four. */
export function listParries(board: PatternBoard, list: Int32Array, start: number): number {
  return board.mover.keepBetween(
    IDLE,
    DOUBLE_THREE,
    list,
    start,
    listSpoilers(board, FORK, list, start),
  );
}

/** Every move that stops the waiter's fork, or puts it off. Any other loses at once. */
export function listDefences(board: PatternBoard, list: Int32Array, start: number): number {
  return board.mover.listFrom(BARE_FOUR, list, listParries(board, list, start));
}

/** Those, less the bare fours that only put it off, unless there is nothing else. */
export function listLikelyDefences(board: PatternBoard, list: Int32Array, start: number): number {
  const { mover } = board;
  const spoilers = listSpoilers(board, FORK, list, start);
  const end = mover.listFrom(FOUR, list, mover.keepBetween(IDLE, BARE_FOUR, list, start, spoilers));
  return end > start ? end : mover.listFrom(BARE_FOUR, list, start);
}

/** A move must spoil every cell with this threat, so it is sought around any one of them. */
function listSpoilers(board: PatternBoard, threat: number, list: Int32Array, start: number) {
  const target = board.waiter.cellWith(threat);
  let end = start;
  if (spoilsAll(board, threat, target)) list[end++] = target;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    if (board.waiter.shapeAt(target, direction) < CLOSED_FOUR) continue;
    for (let rest = board.lines.emptyNear(target, direction, SIGHT); rest; rest &= rest - 1) {
      const move = target + (firstOf(rest) - placeOf(target, direction)) * STEPS[direction]!;
      if (move !== target && spoilsAll(board, threat, move)) list[end++] = move;
    }
  }
  return end;
}

function spoilsAll(board: PatternBoard, threat: number, move: Cell): boolean {
  const { waiter } = board;
  for (let index = 0; index < waiter.count(threat); index++) {
    if (board.threatAfter(move, waiter.cellWith(threat, index)) >= threat) return false;
  }
  return true;
}

const ENTRIES = 1 << 17;
const LOCK = 0;
const MOVE = 1;
const WINS_IN = 2;
const NO_WIN_IN = 3;
const FIELDS = 4;

/** What a search for forced wins has found out, by position. 0 stands for nothing known. */
class ProofTable {
  private readonly entries = new Int32Array(ENTRIES * FIELDS);

  constructor(private readonly board: PatternBoard) {}

  get move(): Cell {
    return this.read(MOVE);
  }

  get winsIn(): number {
    return this.read(WINS_IN);
  }

  get noWinIn(): number {
    return this.read(NO_WIN_IN);
  }

  storeWin(move: Cell, plies: number): void {
    const at = this.claim();
    this.entries[at + MOVE] = move;
    this.entries[at + WINS_IN] = plies;
  }

  /** A failure never displaces a win, which later turns will need to carry it through. */
  storeFailure(plies: number): void {
    if (this.entries[this.place + WINS_IN] === 0) this.entries[this.claim() + NO_WIN_IN] = plies;
  }

  private get place(): number {
    return (this.board.key & (ENTRIES - 1)) * FIELDS;
  }

  private read(field: number): number {
    const { entries, place } = this;
    return entries[place + LOCK] === this.board.lock ? entries[place + field]! : 0;
  }

  private claim(): number {
    const { entries, place, board } = this;
    if (entries[place + LOCK] !== board.lock) {
      entries[place + LOCK] = board.lock;
      entries[place + MOVE] = entries[place + WINS_IN] = entries[place + NO_WIN_IN] = 0;
    }
    return place;
  }
}
