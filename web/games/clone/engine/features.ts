// What is weighed in a position and in a move. Pieces are only as good as they are safe: each empty
// cell is a way in for whoever can reach it, so the hole that a jump leaves counts against the jumper.

import {
  type CloneBoard,
  columnOf,
  FIRST_ROW,
  lowestColumn,
  PASS_MOVE,
  rowOf,
  sourceOf,
  targetOf,
} from "#core/games/clone/board";
import { other } from "#core/sides";
import { Layout, Weights } from "../../../engine/weights";
import {
  BIT_COUNTS,
  countAll,
  emptiesIn,
  moversIn,
  PATTERNS,
  type Survey,
  waitersIn,
  within,
  withinOne,
  withinTwo,
} from "./survey";
import shortReach from "./weights-reach-1.json" with { type: "json" };
import longReach from "./weights-reach-2.json" with { type: "json" };

/** How many values a count of the cells within reach can have. */
const COUNTS = 26;
/** A side's access to a cell is 0 for none, 1 by a jump, and 2 by a copy. */
const ACCESSES = 3;
/** By the empty cells within reach of a landing, how much room there is to take back. */
const ROOM = Uint8Array.from({ length: COUNTS }, (_, empties) =>
  empties < 4 ? Math.max(empties - 1, 0) : empties < 6 ? 3 : empties < 10 ? 4 : 5,
);
const ROOMS = 6;
/** A cell that both sides can reach counts twice: by how each gets there, and by its room. */
const KINDS_OF_TARGET = 4 + ROOMS;
/** Larger counts of pieces, of empty cells and of spare copies are taken as one less than these. */
const FEW = 24;
const SPARE = 6;

/** More than the weights ever add up to. */
const AS_GOOD_AS_WON = 30_000;

// Where a table has two halves, the first is the mover's and the second the waiter's.
const layout = new Layout();
const PIECE = layout.tapered("piece");
const PIECE_BY_STAGE = layout.tapered("pieceByStage", 11);
const FEW_PIECES = layout.tapered("fewPieces", 2 * FEW);
const EMPTIES = layout.tapered("empties", FEW);
const PATTERN = layout.tapered("patterns", PATTERNS);
const TAKES = layout.tapered("takes", 2 * KINDS_OF_TARGET * COUNTS);
const BEST_GAIN = layout.tapered("bestGain", 2 * 2 * COUNTS);
const NEXT_GAIN = layout.tapered("nextGain", 2 * 2 * COUNTS);
const EXPOSED = layout.tapered("exposed", 2);
const SHELTERED = layout.tapered("sheltered", 2);
const SPARE_COPIES = layout.tapered("spareCopies", SPARE ** 2);

const STANDOFF = layout.plain("standoff", 2 * SPARE);

const MOVE_TAKES = layout.plain("moveTakes", 2 * ROOMS * COUNTS);
const MOVE_GUARDS = layout.plain("moveGuards", 2 * COUNTS);
const MOVE_TARGET = layout.plain("moveTarget", PATTERNS);
const MOVE_SOURCE = layout.plain("moveSource", PATTERNS);
const MOVE_HOLE = layout.plain("moveHole", ACCESSES * COUNTS);

const BY_REACH = [shortReach, longReach].map((tables) => new Weights(layout, tables));
export const weightsAt = (reach: number): Weights => BY_REACH[reach - 1]!;

/** The mover's and then the waiter's: by row, the empty cells that it can reach. */
const targets = [new Int32Array(14), new Int32Array(14)] as const;
/** The mover's and then the waiter's: the two most that it could gain by a move. */
const gains = new Int32Array(4);

/** Features to be added together: up to four for each cell. */
const listed = new Uint16Array(400);

export function evaluate(survey: Survey, weights: Weights): number {
  const { pieces, side, empty } = survey.board;
  const movers = countAll(pieces[side]);
  const waiters = countAll(pieces[other(side)]);
  const empties = countAll(empty);
  const canMove = findTargets(survey.board, 0);
  const canReply = findTargets(survey.board, 1);
  if (!canMove) return boxedIn(weights, 1, waiters - movers, empties);
  if (!canReply) return boxedIn(weights, 0, movers - waiters, empties);

  weights.add(PIECE, 0, movers - waiters);
  weights.add(PIECE_BY_STAGE, Math.sqrt(empties) | 0, movers - waiters);
  weights.add(FEW_PIECES, Math.min(movers, FEW - 1), 1);
  weights.add(FEW_PIECES, FEW + Math.min(waiters, FEW - 1), 1);
  weights.add(EMPTIES, Math.min(empties, FEW - 1), 1);
  weights.addEach(PATTERN, listed, survey.listPatterns(listed));
  addTargets(survey, weights);
  addSafety(survey, weights);
  // By the moves that are left, and not by their share of the board, so that any size is alike.
  return weights.total(Math.sqrt(3 / (empties + 3)));
}

/** Fills in one role's `targets`, and says whether it has any. */
function findTargets({ pieces, side, empty, lastRow }: CloneBoard, role: 0 | 1): boolean {
  const own = pieces[role === 0 ? side : other(side)];
  const rows = targets[role];
  let any = 0;
  for (let row = FIRST_ROW; row <= lastRow; row++) {
    rows[row] = withinTwo(own, row) & empty[row]!;
    any |= rows[row]!;
  }
  rows[lastRow + 1] = rows[lastRow + 2] = 0;
  return any !== 0;
}

/**
 * A side with no move never gets another, if the free one only copies. So that one wins if the empty
 * cells are enough. If they are not, it can mostly jump to and fro until the game is drawn.
 */
function boxedIn(weights: Weights, freeRole: number, freeLead: number, empties: number): number {
  if (freeLead + empties <= 0)
    return weights.at(STANDOFF, freeRole * SPARE + Math.min(empties, SPARE - 1));
  const score = AS_GOOD_AS_WON - 10 * empties;
  return freeRole === 0 ? score : -score;
}

/** What each side could take from the empty cells that both can reach. */
function addTargets(survey: Survey, weights: Weights): void {
  const { pieces, side, lastRow, reach } = survey.board;
  const mover = pieces[side];
  const waiter = pieces[other(side)];
  let moverSpare = 0;
  let waiterSpare = 0;
  let end = 0;
  gains[0] = gains[1] = gains[2] = gains[3] = 0;
  for (let row = FIRST_ROW; row <= lastRow; row++) {
    const moverTargets = targets[0][row]!;
    const waiterTargets = targets[1][row]!;
    const moverCopies = withinOne(mover, row) & moverTargets;
    const waiterCopies = withinOne(waiter, row) & waiterTargets;
    moverSpare += BIT_COUNTS[moverCopies & ~waiterTargets]!;
    waiterSpare += BIT_COUNTS[waiterCopies & ~moverTargets]!;

    const contested =
      moverTargets & waiterTargets & (reach === 1 ? moverCopies | waiterCopies : -1);
    for (let rest = contested; rest; rest &= rest - 1) {
      const column = lowestColumn(rest);
      const census = survey.censusAt(row, column);
      const moverAccess = 1 + ((moverCopies >> column) & 1);
      const waiterAccess = 1 + ((waiterCopies >> column) & 1);
      const room = ROOM[emptiesIn(census)]!;
      listTarget(end, 0, waitersIn(census), moverAccess, waiterAccess, room);
      listTarget(end + 2, 1, moversIn(census), waiterAccess, moverAccess, room);
      end += 4;
    }
  }
  weights.addEach(TAKES, listed, end);
  for (let role = 0; role < 2; role++) {
    weights.add(BEST_GAIN, role * 2 * COUNTS + gains[2 * role]!, 1);
    weights.add(NEXT_GAIN, role * 2 * COUNTS + gains[2 * role + 1]!, 1);
  }
  const spare = Math.min(moverSpare, SPARE - 1) * SPARE + Math.min(waiterSpare, SPARE - 1);
  weights.add(SPARE_COPIES, spare, 1);
}

function listTarget(
  at: number,
  role: number,
  takes: number,
  access: number,
  enemyAccess: number,
  room: number,
): void {
  const kind = role * KINDS_OF_TARGET;
  listed[at] = (kind + 2 * (access - 1) + enemyAccess - 1) * COUNTS + takes;
  listed[at + 1] = (kind + 4 + room) * COUNTS + takes;
  const gain = 2 * takes + access - 1;
  if (gain <= gains[2 * role + 1]!) return;
  gains[2 * role + 1] = Math.min(gain, gains[2 * role]!);
  gains[2 * role] = Math.max(gain, gains[2 * role]!);
}

/** The pieces that could be taken next move, and those with no empty cell in reach. */
function addSafety({ board }: Survey, weights: Weights): void {
  const { pieces, side, empty, lastRow, reach } = board;
  const mover = pieces[side];
  const waiter = pieces[other(side)];
  let moverExposed = 0;
  let waiterExposed = 0;
  let moverSheltered = 0;
  let waiterSheltered = 0;
  for (let row = FIRST_ROW; row <= lastRow; row++) {
    const sheltered = ~within(reach, empty, row);
    moverExposed += BIT_COUNTS[mover[row]! & within(reach, targets[1], row)]!;
    waiterExposed += BIT_COUNTS[waiter[row]! & within(reach, targets[0], row)]!;
    moverSheltered += BIT_COUNTS[mover[row]! & sheltered]!;
    waiterSheltered += BIT_COUNTS[waiter[row]! & sheltered]!;
  }
  weights.add(EXPOSED, 0, moverExposed);
  weights.add(EXPOSED, 1, waiterExposed);
  weights.add(SHELTERED, 0, moverSheltered);
  weights.add(SHELTERED, 1, waiterSheltered);
}

export function rankMove(survey: Survey, weights: Weights, move: number): number {
  if (move === PASS_MOVE) return 0;
  const row = rowOf(targetOf(move));
  const column = columnOf(targetOf(move));
  const jumps = sourceOf(move) ? 1 : 0;
  const census = survey.censusAt(row, column);
  const takes = waitersIn(census);
  const rank =
    weights.at(MOVE_TAKES, (jumps * ROOMS + ROOM[emptiesIn(census)]!) * COUNTS + takes) +
    weights.at(MOVE_GUARDS, (takes ? COUNTS : 0) + moversIn(census)) +
    weights.at(MOVE_TARGET, survey.patternAt(row, column));
  return jumps ? rank + rankHole(survey, weights, move) : rank;
}

/** For the hole that a jump leaves: whether the enemy could then reach it, and take how many. */
function rankHole(survey: Survey, weights: Weights, move: number): number {
  const { pieces, side, reach } = survey.board;
  const own = pieces[side];
  const enemy = pieces[other(side)];
  const row = rowOf(sourceOf(move));
  const column = columnOf(sourceOf(move));
  const span = reach === 1 ? 0b01110 : 0b11111;
  const takenColumns = span << (columnOf(targetOf(move)) - 2);
  let jumpers = 0;
  let copiers = 0;
  let exposed = 0;
  for (let rise = -2; rise <= 2; rise++) {
    const near = row + rise;
    const isHit = Math.abs(near - rowOf(targetOf(move))) <= reach;
    const taken = isHit ? enemy[near]! & takenColumns : 0;
    const left = (enemy[near]! ^ taken) >> (column - 2);
    jumpers |= left & 0b11111;
    if (Math.abs(rise) <= 1) copiers |= left & 0b01110;
    if (Math.abs(rise) <= reach)
      exposed += BIT_COUNTS[((own[near]! | taken) >> (column - 2)) & span]!;
  }
  const access = copiers ? 2 : jumpers ? 1 : 0;
  return (
    weights.at(MOVE_HOLE, access * COUNTS + exposed) +
    weights.at(MOVE_SOURCE, survey.patternAt(row, column))
  );
}
