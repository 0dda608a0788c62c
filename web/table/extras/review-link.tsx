import { sideOfSeat } from "#core/match/match";
import type { RoundView } from "#core/protocol";
import { recordOf } from "#core/records/of-round";
import { t } from "../../locales";
import { makeReviewPath } from "../../review/link";
import type { Situation } from "../situation";

/** Null until the round is over, so that no one is offered the computer's help in it. */
export function reviewPathOf(
  { match }: Situation,
  number: number,
  round: RoundView,
): string | null {
  if (!round.outcome || round.moves.length === 0) return null;
  return makeReviewPath({
    record: recordOf(match, number, round),
    firstMark: round.marks[round.firstSeat],
    side: match.you === null ? null : sideOfSeat(round.firstSeat, match.you),
    from: location.pathname,
  });
}

export function ReviewLink({ situation }: { situation: Situation }) {
  const path = reviewPathOf(situation, situation.match.round, situation.match);
  if (!path) return null;
  return (
    <a class="button" href={path}>
      {t("result.review")}
    </a>
  );
}
