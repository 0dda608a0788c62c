// A player's accuracy: the weighted mean of a score for each of their moves. The best move scores
// 1, and the score falls with the share of a point that the move throws away.

import type { Line } from "#core/games/move-tree";
import { PASS } from "#core/games/rules";
import type { Side } from "#core/sides";
import { type Appraisals, costOf, lossOf } from "./judgement";
import { verdictsOf } from "./verdicts";

/** A move's score halves each time it throws away this much of a point. */
const HALVING_LOSS = 0.1;
/**
 * In a decided game almost any move loses nothing, so at full weight a long lost ending would
 * flatter the loser.
 */
const WEIGHT_WHEN_DECIDED = 0.1;

/** Returns a side's accuracy, from 0 to 1, or null if it never had a move to choose. */
export function accuracyOf(line: Line, appraisals: Appraisals, side: Side): number | null {
  let [total, weights] = [0, 0];
  for (const { ply, appraisal, judgement, isDecided } of verdictsOf(appraisals)) {
    const move = line[ply + 1]?.move;
    if (!move || move === PASS || line[ply]?.state.side !== side) continue;
    const loss = judgement ? costOf(appraisal) : lossOf(appraisal);
    const weight = isDecided && !judgement ? WEIGHT_WHEN_DECIDED : 1;
    total += weight * 0.5 ** (loss / HALVING_LOSS);
    weights += weight;
  }
  return weights > 0 ? total / weights : null;
}
