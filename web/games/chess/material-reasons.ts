// Explains a move that loses material, or misses the chance to win some.

import type { ChessBoard } from "#core/games/chess/board";
import { promotionOf } from "#core/games/chess/move";
import { after, type Finding, type Mistake, type Reason } from "../explainer";
import {
  capturesIn,
  exchangeAfter,
  gainOf,
  MATE,
  pointsOf,
  runningGains,
  trimToGain,
  victimOf,
} from "./exchanges";
import { tacticOf } from "./tactics";

/** About this many points of material make a clear lead. */
const CLEAR_LEAD = 2;

/** Explains what the move loses or what it fails to win, whichever is more. */
export function forcedMaterial({
  board,
  played,
  best,
  refutation: [reply, ...rest],
  isExplainedBy,
}: Mistake<ChessBoard>): Finding {
  if (reply === undefined) return null;
  const punishment = after(board, [played], () => exchangeAfter(board, reply, rest));
  const chance = exchangeAfter(board, best);
  if (!punishment || !chance) return null;
  const loss = punishment.gain - gainOf(board, played);
  const isMate = Math.max(Math.abs(loss), Math.abs(chance.gain)) > MATE / 2;
  // The reason names the larger of the two, and is worth less if the best move loses some too.
  const points = Math.min(Math.max(loss, chance.gain), loss + chance.gain);
  if (isMate || points <= 0 || !isExplainedBy(points / CLEAR_LEAD)) return null;

  const line = trimToGain(board, loss >= chance.gain ? [played, ...punishment.line] : chance.line);
  const reason =
    loss >= chance.gain ? nameLoss(board, line, loss) : nameChance(board, line, chance.gain);
  return { reason, line };
}

function nameLoss(board: ChessBoard, line: readonly number[], loss: number): Reason {
  const [, ...punishment] = line;
  const [reply] = punishment;
  const { lost, won } = capturesIn(board, line);
  const [mostValuable] = lost;
  const [tactic, taken] = after(
    board,
    line.slice(0, 1),
    () => [tacticOf(board, punishment), reply !== undefined && victimOf(board, reply)] as const,
  );

  if (punishment.some((move, ply) => ply % 2 === 0 && promotionOf(move)))
    return ["chess.allowsPromotion"];
  if (!mostValuable) return ["chess.losesPoints", loss];
  const isOutright = loss >= pointsOf(mostValuable);
  if (isOutright && taken === mostValuable) return ["chess.hangs", mostValuable];
  if (tactic?.name === "fork") return ["chess.allowsFork", ...tactic.kinds];
  if (tactic) return [`chess.${tactic.name}`, tactic.kind];
  if (isOutright) return ["chess.loses", mostValuable];
  const [consolation] = won;
  const isOneForOne = consolation && lost.length === 1 && won.length === 1;
  return isOneForOne ? ["chess.trades", mostValuable, consolation] : ["chess.losesPoints", loss];
}

function nameChance(board: ChessBoard, line: readonly number[], gain: number): Reason {
  const tactic = tacticOf(board, line);
  const [mostValuable] = capturesIn(board, line).won;
  if (tactic?.name === "fork") return ["chess.missesFork", ...tactic.kinds];
  return mostValuable && gain >= pointsOf(mostValuable)
    ? ["chess.missesPiece", mostValuable]
    : ["chess.missesPoints", gain];
}

/**
 * Explains a loss that is too far off to prove. Its message claims only that the loss happens in
 * the computer's line.
 */
export function expectedMaterial({
  board,
  played,
  best,
  refutation,
  isExplainedBy,
}: Mistake<ChessBoard>): Finding {
  const line = trimToGain(board, [played, ...refutation]);
  const loss = -(runningGains(board, line).at(-1) ?? 0);
  const last = line.at(-1);
  if (loss <= 0 || last === undefined) return null;
  // The line may stop in the middle of an exchange.
  const sequel = after(
    board,
    line.slice(0, -1),
    () => (exchangeAfter(board, last)?.gain ?? 0) - gainOf(board, last),
  );
  if ((line.length % 2 ? sequel : -sequel) > 0) return null;
  const chance = exchangeAfter(board, best);
  const points = chance ? Math.min(loss, loss + chance.gain) : 0;
  return points > 0 && isExplainedBy(points / CLEAR_LEAD)
    ? { reason: ["chess.costsLater", loss], line }
    : null;
}
