// What the review says about the position that is shown.

import { PASS } from "#core/games/rules";
import { other, Side } from "#core/sides";
import { describeCause, describeVerdict, type Naming } from "../games/ending";
import { t } from "../locales";
import { Button } from "../ui/button";
import { shortName } from "../ui/names";
import { Headline } from "../ui/page";
import { forSide, judgementOf } from "./judgement";
import { numberedMove } from "./numbering";
import { isInVariation, type ReviewProps } from "./review-model";

/** The leader's expected share of the point at which they are said to be so. */
const BETTER = 0.6;
const WINNING = 0.88;

export function Commentary(props: ReviewProps) {
  return (
    <div class="status" role="status">
      <Headline>{headlineOf(props)}</Headline>
      <p>{props.cursor.isAside ? <Aside {...props} /> : <Detail {...props} />}</p>
    </div>
  );
}

export function describeOutlook(props: ReviewProps, share: number | undefined): string {
  if (share === undefined) return "";
  const leader = share > 0.5 ? Side.First : Side.Second;
  const lead = forSide(leader, share);
  if (lead < BETTER) return t("review.outlook.level");
  if (leader === props.side)
    return t(lead < WINNING ? "review.outlook.yoursBetter" : "review.outlook.yoursWinning");
  return t(
    lead < WINNING ? "review.outlook.better" : "review.outlook.winning",
    nameOf(props, leader),
  );
}

/** How the game ended, or the reader's own line did, if that is where they are. */
function resultAt({ game, cursor, record, ending }: ReviewProps) {
  if (cursor.isAside) return game.rules.outcome(cursor.shown.state);
  return cursor.linePly === record.moves.length ? (record.result ?? ending) : null;
}

function headlineOf(props: ReviewProps): string {
  const { cursor, turningPoints } = props;
  const { line, shown, linePly, isAside } = cursor;
  const result = resultAt(props);
  if (result) return describeVerdict(result, namingIn(props));
  const moved = (shown.move === PASS && shown.parent) || shown;
  if (isInVariation(props)) return t("review.variation", numberedMove(line, moved));
  if (isAside) return t("review.aside", shown.notation);
  const point = turningPoints.indexOf(linePly);
  if (point >= 0) return t("review.point", point + 1, turningPoints.length);
  return shown.last ? t("review.after", numberedMove(line, moved)) : props.game.title;
}

/** A player with no name goes by their side's. */
const nameOf = ({ record, game }: ReviewProps, side: Side): string =>
  shortName(record.names[side], record.names[other(side)]) || game.sides[side].name;

const namingIn =
  (props: ReviewProps): Naming<Side> =>
  (side) =>
    side === props.side ? null : nameOf(props, side);

function Detail(props: ReviewProps) {
  const { game, cursor, analysis, turningPoints, outlooks, record } = props;
  const { shown, linePly, line } = cursor;
  const now = analysis.appraisals[linePly];
  const best = now && game.rules.notation(shown.state, now.best);
  const judgement = judgementOf(now);
  if (analysis.error) return t(`review.${analysis.error}`);
  if (resultAt(props)) return causeOf(props);
  if (best && judgement && turningPoints.includes(linePly)) {
    return (
      <>
        {t(`review.judged.${judgement}`, line[linePly + 1]?.notation ?? "")}{" "}
        <strong>{t("review.judged.better", best)}</strong>
      </>
    );
  }
  if (linePly === 0 && record.moves.length > 0) {
    if (analysis.progress < 1) return t("review.working");
    const count = turningPoints.length;
    return `${count > 0 ? t("review.start.points", count) : t("review.start.none")} ${t("review.start.try")}`;
  }
  const earlier = judgementOf(analysis.appraisals[linePly - 1]);
  return (
    <>
      {earlier && <strong>{t(`review.judged.${earlier}`, shown.notation)} </strong>}
      {describeOutlook(props, outlooks[linePly])}{" "}
      {turningPoints.includes(linePly - 1) ? (
        <Button look="link" onClick={() => cursor.walk(-1)}>
          {t("review.judged.show")}
        </Button>
      ) : (
        best && t("review.best", best)
      )}
    </>
  );
}

function causeOf(props: ReviewProps): string {
  const result = resultAt(props);
  return result ? describeCause(result, namingIn(props), props.game, props.cursor.shown.state) : "";
}

function Aside(props: ReviewProps) {
  const { game, cursor, analysis } = props;
  const { aside } = analysis;
  const { state } = cursor.shown;
  return (
    <>
      {props.isOver && causeOf(props)}
      {aside && describeOutlook(props, forSide(state.side, aside.withBest))}{" "}
      {aside && t("review.best", game.rules.notation(state, aside.best))}{" "}
      <Button look="link" onClick={() => cursor.goTo(cursor.linePly)}>
        {t("history.return")}
      </Button>
    </>
  );
}
