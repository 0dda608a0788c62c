import type { Line } from "#core/games/move-tree";
import { PASS } from "#core/games/rules";
import type { Side } from "#core/sides";
import type { Appraisal } from "../engine/searcher";
import { type Appraisals, isLosingMove } from "./judgement";

/** A move's score halves with each so much of a point that it throws away. */
const HALVING_LOSS = 0.1;
/** Within this of a whole point or of none, a game is as good as decided. */
const DECIDED = 0.05;
/** There any move keeps its share, so a long lost ending would otherwise flatter the loser. */
const WEIGHT_WHEN_DECIDED = 0.1;

const scoreOf = (appraisal: Appraisal): number =>
  isLosingMove(appraisal) ? 0 : 0.5 ** ((appraisal.withBest - appraisal.withPlayed) / HALVING_LOSS);

function weightOf(appraisal: Appraisal): number {
  const isDecided = appraisal.withBest < DECIDED || appraisal.withPlayed > 1 - DECIDED;
  return isDecided && !isLosingMove(appraisal) ? WEIGHT_WHEN_DECIDED : 1;
}

/** The mean score of a side's own choices, from 0 to 1. Null if it made none. */
export function accuracyOf(line: Line, appraisals: Appraisals, side: Side): number | null {
  let [total, weight] = [0, 0];
  for (const [ply, { state }] of line.entries()) {
    const [appraisal, move] = [appraisals[ply], line[ply + 1]?.move];
    if (!appraisal || !move || move === PASS || state.opening || state.side !== side) continue;
    total += weightOf(appraisal) * scoreOf(appraisal);
    weight += weightOf(appraisal);
  }
  return weight > 0 ? total / weight : null;
}
