// Which of a game's bad moves are worth a remark, and which of those were its turning points.
//
// That depends on whether the game was still open. It is decided once a side is winning, and stays
// so until that side has let much of its lead go. Nothing turns in a decided game, so its only
// turning points are forced wins that were missed. The move that throws the lead away is not part
// of it, and is judged like any other.

import type { Appraisal } from "../engine/searcher";
import {
  type Appraisals,
  costOf,
  isLosingMove,
  isMissedWin,
  type Judgement,
  judgementOf,
  LEAST_LOSS,
  lossOf,
  WINNING,
} from "./judgement";

export interface Verdict {
  readonly ply: number;
  readonly appraisal: Appraisal;
  /** It is absent if there is nothing to say against the move. */
  readonly judgement?: Judgement;
  /** Whether the game was decided before the move, and still is after it. */
  readonly isDecided: boolean;
  readonly isTurningPoint: boolean;
}

/** A decided game is open again once the leader's expected score falls below this. */
const STILL_DECIDED = 0.8;
/** Even in a lost game, it is worth saying that a move allows a win in two. */
const SUDDEN_LOSS_PLIES = 3;

/** In a beginners' game nearly every move changes the outlook, so more would be no help. */
const MAX_TURNING_POINTS = 8;
/** Slips become turning points only until there are this many, for a game that was lost slowly. */
const MAX_WITH_SLIPS = 3;

interface Move extends Pick<Verdict, "ply" | "appraisal"> {
  /** If the game is decided, the ply since which it has been. */
  readonly decidedAt?: number;
}

/** Returns a verdict for each move that has an appraisal, in the order of play. */
export function verdictsOf(appraisals: Appraisals): Verdict[] {
  const moves = movesOf(appraisals);
  const misses = missesIn(moves.filter(({ decidedAt }) => decidedAt !== undefined));
  const worst = worstOf(moves.filter(({ decidedAt }) => decidedAt === undefined));
  return moves.map((move) => {
    const { ply, appraisal } = move;
    const isDecided = move.decidedAt !== undefined;
    const isTurningPoint = misses.includes(move) || worst.includes(move);
    const isWorthSaying = !isDecided || isTurningPoint || isGlaring(appraisal);
    const judgement = isWorthSaying ? judgementOf(appraisal) : undefined;
    return { ply, appraisal, judgement, isDecided, isTurningPoint };
  });
}

const isGlaring = (appraisal: Appraisal) =>
  lossOf(appraisal) >= LEAST_LOSS.mistake ||
  (isLosingMove(appraisal) && appraisal.refutation.length <= SUDDEN_LOSS_PLIES);

/** The sides take turns, so the parity of a ply tells whose it is. */
function movesOf(appraisals: Appraisals): Move[] {
  let decided: { at: number; leader: number } | undefined;
  return appraisals.flatMap((found, ply) => {
    if (!found) return [];
    // The search for the winner often proves a win that the search for the loser does not see.
    const isLost = appraisals[ply - 1]?.withPlayed === 1;
    const appraisal = isLost ? { ...found, withBest: 0, withPlayed: 0 } : found;
    const { withBest, withPlayed } = appraisal;
    const mover = ply % 2;
    const keepsLead = (share: number) =>
      (decided?.leader === mover ? share : 1 - share) >= STILL_DECIDED;
    if (!keepsLead(withBest)) decided = undefined;
    if (Math.max(withBest, 1 - withBest) >= WINNING)
      decided ??= { at: ply, leader: withBest > 0.5 ? mover : 1 - mover };
    if (!keepsLead(withPlayed)) decided = undefined;
    return { ply, appraisal, decidedAt: decided?.at };
  });
}

/**
 * Picks the missed wins to point out in a decided game. A long won ending has them at every other
 * move, so it gets only its quickest. A win at once always counts, unless it was just missed too.
 */
function missesIn(decided: readonly Move[]): Move[] {
  const misses = decided.filter(({ appraisal }) => isMissedWin(appraisal));
  const lengthOf = ({ appraisal }: Move) => appraisal.missedWin ?? Infinity;
  return misses.filter((miss) => {
    const ending = misses.filter(({ decidedAt }) => decidedAt === miss.decidedAt);
    if (lengthOf(miss) === 1)
      return !ending.some((other) => other.ply === miss.ply - 2 && lengthOf(other) === 1);
    return miss === ending.sort((a, b) => lengthOf(a) - lengthOf(b))[0];
  });
}

/** Picks every move of an open game that allows or misses a forced win, and the costliest others. */
function worstOf(open: readonly Move[]): Move[] {
  const bad = open.filter(({ appraisal }) => judgementOf(appraisal));
  const forced = bad.filter(({ appraisal }) => isLosingMove(appraisal) || isMissedWin(appraisal));
  const limitFor = ({ appraisal }: Move) =>
    judgementOf(appraisal) === "slip" ? MAX_WITH_SLIPS : MAX_TURNING_POINTS;
  const costliest = bad
    .filter((move) => !forced.includes(move))
    .sort((a, b) => costOf(b.appraisal) - costOf(a.appraisal))
    .filter((move, rank) => forced.length + rank < limitFor(move));
  return [...forced, ...costliest];
}
