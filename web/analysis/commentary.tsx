// What the review says about the position that is shown.

import { PASS } from "#core/games/rules";
import type { Side } from "#core/sides";
import { describeCause, describeVerdict, type Naming } from "../games/ending";
import { t } from "../locales";
import { Headline } from "../ui/page";
import { type BadMove, badMoveAt } from "./bad-move";
import { describeAccuracy, describeOutlook, nameOf } from "./descriptions";
import { forSide, judgementOf } from "./judgement";
import { numberedMove } from "./numbering";
import { isInVariation, type ReviewProps, resultAt } from "./review-model";

export function Commentary(props: ReviewProps) {
  const { suggestion, isInSideline } = props.cursor;
  return (
    <div class="status" role="status">
      <Headline>{headlineOf(props)}</Headline>
      <p>{suggestion?.text ?? (isInSideline ? describeAside(props) : <Detail {...props} />)}</p>
    </div>
  );
}

function headlineOf(props: ReviewProps): string {
  const { cursor, turningPoints } = props;
  const { line, shown, linePly, isInSideline, suggestion } = cursor;
  if (suggestion) {
    const { nodes } = suggestion;
    return t("review.guide.at", numberedMove(line, shown), nodes.indexOf(shown) + 1, nodes.length);
  }
  const result = resultAt(props);
  if (result) return describeVerdict(result, namingIn(props));
  const moved = (shown.move === PASS && shown.parent) || shown;
  if (isInVariation(props)) return t("review.variation", numberedMove(line, moved));
  if (isInSideline) return t("review.aside", shown.notation);
  const point = turningPoints.indexOf(linePly);
  // The turning points are not found in order, so they are numbered only once all are known.
  if (point >= 0 && props.analysis.progress < 1) return t("review.tool.point");
  if (point >= 0) return t("review.point", point + 1, turningPoints.length);
  return shown.last ? t("review.after", numberedMove(line, moved)) : props.game.title;
}

const namingIn =
  (props: ReviewProps): Naming<Side> =>
  (side) =>
    side === props.side ? null : nameOf(props, side);

function Detail(props: ReviewProps) {
  const { game, cursor, analysis, expectedScores, record } = props;
  const { shown, linePly } = cursor;
  if (analysis.error) return t(`review.errors.${analysis.error}`);
  if (resultAt(props)) return `${causeOf(props)} ${describeAccuracy(props)}`;
  const badMove = badMoveAt(props);
  if (badMove) return <Criticism {...props} badMove={badMove} />;
  if (linePly === 0 && record.moves.length > 0) return summaryOf(props);
  if (shown.state.opening) return t("review.opening");
  const [now, next] = [analysis.appraisals[linePly], cursor.line[linePly + 1]];
  if (!now) return "";
  const isCleared = next && analysis.corrected.includes(linePly) && !judgementOf(now);
  const outlook = isCleared
    ? t("review.best.cleared", next.notation)
    : describeOutlook(props, expectedScores[linePly]);
  const advice = `${outlook} ${t("review.wouldPlay", game.rules.notation(shown.state, now.best))}`;
  return next ? advice : `${advice} ${describeAccuracy(props)}`;
}

function Criticism({ cursor, badMove }: ReviewProps & { badMove: BadMove }) {
  const { played, judgement, reason, best } = badMove;
  const verdict = t(`review.judged.${judgement}`, played.notation);
  return played === cursor.shown ? (
    <>
      <strong>{verdict}</strong>{" "}
      {reason ? t("review.why.unnamed", reason) : t("review.why.unknown")}
    </>
  ) : (
    <>
      {reason ? t("review.why.named", played.notation, reason) : verdict}{" "}
      <strong>{t("review.judged.better", best)}</strong>
    </>
  );
}

function summaryOf(props: ReviewProps): string {
  const { analysis, turningPoints } = props;
  if (analysis.progress < 1) return `${t("review.working")} ${t("review.start.try")}`;
  const count = turningPoints.length;
  return `${count > 0 ? t("review.start.points", count) : t("review.start.none")} ${describeAccuracy(props)}`;
}

function causeOf(props: ReviewProps): string {
  const result = resultAt(props);
  return result ? describeCause(result, namingIn(props), props.game, props.cursor.shown.state) : "";
}

function describeAside(props: ReviewProps): string {
  const { game, cursor, analysis, isOver } = props;
  const { aside } = analysis;
  const { state } = cursor.shown;
  if (isOver) return causeOf(props);
  if (state.opening) return t("review.opening");
  if (!aside) return analysis.error ? t(`review.errors.${analysis.error}`) : "";
  const outlook = describeOutlook(props, forSide(state.side, aside.withBest));
  return `${outlook} ${t("review.wouldPlay", game.rules.notation(state, aside.best))}`;
}
