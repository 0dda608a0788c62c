// Finds the bad move that the review should discuss at the position shown, and why it was bad.

import type { MoveNode } from "#core/games/move-tree";
import { t } from "../locales";
import type { Remark } from "./analyser";
import { describeReason } from "./descriptions";
import { isLosingMove, type Judgement } from "./judgement";
import { type ReviewProps, remarkOn, resultAt } from "./review-model";
import { nodesAfter, type SuggestedLine } from "./suggested-line";

export interface BadMove {
  readonly played: MoveNode;
  readonly judgement: Judgement;
  /** The better move, in the game's notation. */
  readonly best: string;
  /** The reason, worded to follow the move's name. It is null if there is none to give. */
  readonly reason: string | null;
  /** Returns the line that shows the reason, or else the play that the computer expects. */
  suggestion(): SuggestedLine;
}

/** At a turning point this is the move about to be made. Elsewhere it is the last move made. */
export function badMoveAt(props: ReviewProps): BadMove | null {
  const { game, tree, cursor, turningPoints } = props;
  const { line, linePly, isInSideline } = cursor;
  const ply = turningPoints.includes(linePly) ? linePly : linePly - 1;
  const [before, played, remark] = [line[ply], line[ply + 1], remarkOn(props, ply)];
  if (isInSideline || resultAt(props) || !before || !played || !remark) return null;

  const { reason, shownBy } = reasonFor(played.move, remark);
  return {
    played,
    judgement: remark.judgement,
    reason,
    best: game.rules.notation(before.state, remark.appraisal.best),
    suggestion: () => ({
      nodes: nodesAfter(tree, before, shownBy),
      text: reason
        ? t("review.why.named", played.notation, reason)
        : t("review.why.expected", played.notation),
    }),
  };
}

/** A forced win that is too long for a game's explainer is given on the computer's word. */
function reasonFor(move: string, { appraisal, explanation }: Remark) {
  if (explanation) return { reason: describeReason(explanation.reason), shownBy: explanation.line };
  const expected = [move, ...appraisal.refutation];
  if (isLosingMove(appraisal)) return { reason: t("review.why.loses"), shownBy: expected };
  if (appraisal.missedWin && appraisal.proof)
    return { reason: t("review.why.missesWin"), shownBy: appraisal.proof.line };
  return { reason: null, shownBy: expected };
}
