// Turns a review's turning points into positions to solve.

import { endOf, MoveTree } from "#core/games/move-tree";
import type { Appraisal } from "../engine/searcher";
import { t } from "../locales";
import type { Remark } from "./analyser";
import type { Exercise, Verdict } from "./exercise";
import { type Finding, isMissedWin, judgementOf } from "./judgement";
import { type ReviewProps, turningPointsIn } from "./review-model";

/** Returns the reader's own turning points, or all of them if they did not play. */
export const mistakesIn = ({ analysis, cursor, side }: ReviewProps): Remark[] =>
  turningPointsIn(analysis.remarks).filter(
    ({ ply }) => side === null || cursor.line[ply]?.state.side === side,
  );

/** A retried move may lose this much of a point. It is half a slip, so a near slip fails. */
const TOLERANCE = 0.03;

/**
 * Says whether a retried move is about as good as the best. The second search may miss a win that
 * the review proved, or find that every move loses, and neither of those makes the move any better.
 */
export function isAboutAsGood(tried: Appraisal, reviewed: Finding): boolean {
  // However good things are, only a win makes up for a missed win.
  if (isMissedWin(reviewed)) return tried.withPlayed === 1 && !isMissedWin(tried);
  const withBest = reviewed.withBest === 1 ? 1 : tried.withBest;
  return tried.withPlayed > 0 && withBest - tried.withPlayed <= TOLERANCE;
}

export function exercisesOf(review: ReviewProps): Exercise[] {
  const { game, record, analysis } = review;
  // The exercises get their own tree, so that attempts do not show up as variations in the review.
  const tree = new MoveTree(game.rules, record.start);
  return mistakesIn(review).flatMap(({ ply, appraisal: reviewed }) => {
    const played = record.moves[ply];
    if (!played) return [];
    const { line } = tree.follow(record.moves.slice(0, ply));
    const appraise = (move: string) => analysis.appraiseInstead(ply, move);
    return exerciseOfMistake({ game, tree, line }, played, reviewed, appraise) ?? [];
  });
}

const right = (text: string): Verdict => ({ isRight: true, lead: t("practice.right"), text });
const wrong = (text: string): Verdict => ({ isRight: false, lead: t("practice.wrong"), text });

/** Asks for a better move than `mistake`. It is null if the review found no fault with that move. */
export function exerciseOfMistake(
  position: Pick<Exercise, "game" | "tree" | "line">,
  mistake: string,
  reviewed: Finding,
  appraise: (move: string) => Promise<Appraisal>,
): Exercise | null {
  const judgement = judgementOf(reviewed);
  if (!judgement) return null;
  const { game, line } = position;
  const { state } = endOf(line);
  const written = (move: string) => game.rules.notation(state, move);
  return {
    ...position,
    task: t("retry.task"),
    text: `${t(`review.judged.${judgement}`, written(mistake))} ${t("turn.youAre", game.sides[state.side].name)}`,
    answer: reviewed.best,
    mistake,
    judging: t("retry.judging"),
    async judge(move) {
      if (move === reviewed.best) return right(t("retry.best", written(move)));
      if (move === mistake) return wrong(t("retry.same", written(move)));
      const tried = await appraise(move).catch(() => null);
      if (!tried) return { isRight: false, isUnjudged: true, lead: "", text: t("retry.unjudged") };
      return isAboutAsGood(tried, reviewed)
        ? right(t("retry.asGood", written(move), written(reviewed.best)))
        : wrong(t("retry.worse", written(move)));
    },
  };
}
