// Puts a review's findings into words.

import { other, SIDES, Side } from "#core/sides";
import { isolateName } from "#core/text";
import type { Reason } from "../games/explainer";
import { language, t } from "../locales";
import { shortName } from "../ui/names";
import { accuracyOf } from "./accuracy";
import { forSide, WINNING } from "./judgement";
import type { ReviewProps } from "./review-model";

/** The expected score from which a side is said to stand better. */
const BETTER = 0.6;

/** Returns a player's name, or the name of their side if they have none. */
export const nameOf = ({ record, game }: ReviewProps, side: Side): string =>
  isolateName(shortName(record.names[side], record.names[other(side)])) || game.sides[side].name;

export const percent = (share: number): string =>
  share.toLocaleString(language.value, { style: "percent" });

export function describeOutlook(props: ReviewProps, share: number | undefined): string {
  if (share === undefined) return "";
  const leader = share > 0.5 ? Side.First : Side.Second;
  const lead = forSide(leader, share);
  if (lead < BETTER) return t("review.outlook.level");
  if (leader === props.side)
    return t(`review.outlook.${lead < WINNING ? "yoursBetter" : "yoursWinning"}`);
  return t(`review.outlook.${lead < WINNING ? "better" : "winning"}`, nameOf(props, leader));
}

/** Returns nothing until the analysis is done, or if one of the players never moved. */
export function describeAccuracy(props: ReviewProps): string {
  const { cursor, analysis } = props;
  const [first, second] = SIDES.map((side) => {
    const accuracy = accuracyOf(cursor.line, analysis.appraisals, side);
    const name = side === props.side ? t("seat.default.you") : nameOf(props, side);
    return accuracy !== null && `${name}\u00a0${percent(accuracy)}`;
  });
  return analysis.progress === 1 && first && second ? t("review.accuracy", first, second) : "";
}

export const describeReason = ([name, ...values]: Reason): string => t(`reason.${name}`, ...values);
