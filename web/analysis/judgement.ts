// What the computer's appraisals say of a game.

import type { Line } from "#core/games/move-tree";
import type { GameOutcome } from "#core/games/rules";
import type { Side } from "#core/sides";
import type { Appraisal } from "../engine/searcher";

/** By ply, for the position before that move. The last is of where the game stopped, if it could go on. */
export type Appraisals = readonly (Appraisal | undefined)[];

/** Shared out among a game's positions. Nodes and not time, so that every device says the same. */
const NODES_FOR_GAME = 1_500_000;
const FEWEST_NODES = 4000;
export const MOST_NODES = 50_000;

/** What each position is appraised with, in a game of so many. */
export const nodesForEach = (positions: number): number =>
  Math.min(Math.max(NODES_FOR_GAME / positions, FEWEST_NODES), MOST_NODES);

export type Judgement = "slip" | "mistake" | "blunder";

/** The share of a point that a move must throw away to be called so, the worst first. */
const JUDGEMENTS: readonly (readonly [Judgement, number])[] = [
  ["blunder", 0.3],
  ["mistake", 0.14],
  ["slip", 0.06],
];

/** More would be no help: in a beginners' game nearly every move changes the outlook. */
const MOST_TURNING_POINTS = 8;
/** A game that was lost little by little has its worst slips to show, up to this many. */
const MOST_WITH_SLIPS = 3;

const lossOf = (appraisal?: Appraisal) =>
  appraisal ? appraisal.withBest - appraisal.withPlayed : 0;

/** The move loses by force, and another did not. In a bad position that costs next to no share. */
export const isLosingMove = (appraisal?: Appraisal): boolean =>
  appraisal?.withPlayed === 0 && appraisal.withBest > 0;

export function judgementOf(appraisal?: Appraisal): Judgement | undefined {
  if (isLosingMove(appraisal)) return "blunder";
  return JUDGEMENTS.find(([, least]) => lossOf(appraisal) >= least)?.[0];
}

/** The plies of every losing move, and of the costliest other mistakes, in order. */
export function turningPointsOf(appraisals: Appraisals): number[] {
  const marked = [...appraisals.keys()].filter((ply) => judgementOf(appraisals[ply]));
  const losing = marked.filter((ply) => isLosingMove(appraisals[ply]));
  const mostWith = (ply: number) =>
    judgementOf(appraisals[ply]) === "slip" ? MOST_WITH_SLIPS : MOST_TURNING_POINTS;
  const costliest = marked
    .filter((ply) => !losing.includes(ply))
    .sort((a, b) => lossOf(appraisals[b]) - lossOf(appraisals[a]))
    .filter((ply, rank) => losing.length + rank < mostWith(ply));
  return [...losing, ...costliest].sort((a, b) => a - b);
}

/** A side's share as the first side's, or the other way round. */
export const forSide = (side: Side, share: number): number => (side === 0 ? share : 1 - share);

const shareAfter = ({ winner }: GameOutcome): number => (winner === null ? 0.5 : 1 - winner);

/**
 * The first side's expected share of the point at each ply. Each position is judged twice, by the
 * side that brought it about and by the side to move; the mean does not zigzag with the turn.
 */
export function outlooksOf(line: Line, appraisals: Appraisals, ending: GameOutcome | null) {
  return line.map(({ state }, ply) => {
    if (ending && ply === line.length - 1) return shareAfter(ending);
    const [before, now] = [appraisals[ply - 1], appraisals[ply]];
    if (!now) return undefined;
    const share = forSide(state.side, now.withBest);
    const isProven = share === 0 || share === 1;
    const isJudgedTwice = before && !isProven && !line[ply - 1]?.state.opening;
    return isJudgedTwice ? (share + forSide(state.side, 1 - before.withPlayed)) / 2 : share;
  });
}
