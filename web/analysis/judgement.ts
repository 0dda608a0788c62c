// Turns the computer's appraisal of one move into a judgement, and appraisals into a graph.
//
// Everything is measured as an expected score, or share of the point: 1 is a sure win, 0.5 is level
// and 0 is a sure loss. An appraisal gives the mover's share after the best move (`withBest`) and
// after the move that was played (`withPlayed`). The difference is what the move threw away.

import type { Line } from "#core/games/move-tree";
import type { GameOutcome } from "#core/games/rules";
import type { Side } from "#core/sides";
import type { Appraisal } from "../engine/searcher";

/**
 * The appraisal of the position before each move, by ply. A game that stopped before its end has
 * one more, for its last position. An opening that settles the sides has none.
 */
export type Appraisals = readonly (Appraisal | undefined)[];

/** As much of an appraisal as it takes to judge the move, and to set it as an exercise. */
export type Finding = Omit<Appraisal, "refutation" | "proof">;

export type Judgement = "slip" | "mistake" | "blunder";

/** How much of a point a move must throw away to earn each judgement. */
export const LEAST_LOSS = { blunder: 0.3, mistake: 0.14, slip: 0.06 } as const;

/** The expected score from which a side is winning. */
export const WINNING = 0.9;

/** No one is expected to find a win of more than seven moves. */
const MAX_MISSED_PLIES = 13;

/**
 * Says whether the move loses by force when another did not. In a bad position such a move throws
 * away almost nothing, so the size of the loss would not reveal it.
 */
export const isLosingMove = ({ withBest, withPlayed }: Finding): boolean =>
  withPlayed === 0 && withBest > 0;

/**
 * Says whether the move lets a forced win go. A slower win that is still forced is good enough,
 * unless the game could have been ended at once.
 */
export const isMissedWin = ({ missedWin = Infinity, withPlayed }: Finding): boolean =>
  missedWin <= (withPlayed < 1 ? MAX_MISSED_PLIES : 1);

export const lossOf = ({ withBest, withPlayed }: Finding): number => withBest - withPlayed;

/**
 * What a move is blamed for. Nothing is worse than a losing move, and a missed win is at least a
 * mistake, however good things still are.
 */
export function costOf(finding: Finding): number {
  if (isLosingMove(finding)) return 1;
  return Math.max(lossOf(finding), isMissedWin(finding) ? LEAST_LOSS.mistake : 0);
}

/** Judges a move by itself. `verdicts.ts` says which judgements are worth making in a game. */
export const judgementOf = (finding: Finding): Judgement | undefined =>
  (["blunder", "mistake", "slip"] as const).find((each) => costOf(finding) >= LEAST_LOSS[each]);

/** Converts a side's share to the first side's. The same call converts it back. */
export const forSide = (side: Side, share: number): number => (side === 0 ? share : 1 - share);

const shareAfter = ({ winner }: GameOutcome): number => (winner === null ? 0.5 : 1 - winner);

/**
 * Returns the first side's expected score at each ply. Each position is appraised twice: for the
 * side that has just moved and for the side to move. Their mean does not zigzag with the turn,
 * and a proof from either stands.
 */
export function expectedScoresOf(line: Line, appraisals: Appraisals, ending: GameOutcome | null) {
  return line.map(({ state }, ply) => {
    if (ending && ply === line.length - 1) return shareAfter(ending);
    const [before, now] = [appraisals[ply - 1], appraisals[ply]];
    if (!now) return undefined;
    const [own, earlier] = [now.withBest, before ? 1 - before.withPlayed : now.withBest];
    const proven = [own, earlier].find((share) => share === 0 || share === 1);
    return forSide(state.side, proven ?? (own + earlier) / 2);
  });
}
