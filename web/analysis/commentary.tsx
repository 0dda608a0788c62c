// What the review says about the position that is shown.

import { describeCause, describeVerdict, type Naming } from "../games/ending";
import { t } from "../locales";
import { Button } from "../ui/button";
import { Headline } from "../ui/page";
import { forSide, judgementOf } from "./judgement";
import { MoveGrid } from "./move-list";
import { moveNumberAt, nameOf, type ReviewProps } from "./review-model";

/** The leader's expected share of the point at which they are said to be so. */
const BETTER = 0.6;
const WINNING = 0.88;

export function Commentary(props: ReviewProps) {
  return (
    <div class="status" role="status">
      <Headline>{headlineOf(props)}</Headline>
      <p>{props.study.isAside ? <Aside {...props} /> : <Detail {...props} />}</p>
    </div>
  );
}

export function describeOutlook(props: ReviewProps, share: number | undefined): string {
  if (share === undefined) return "";
  const leader = share > 0.5 ? 0 : 1;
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
function resultAt({ game, study, record }: ReviewProps) {
  if (study.isAside) return game.rules.outcome(study.shown.state);
  return study.gamePly === record.moves.length ? (record.result ?? study.ending) : null;
}

function headlineOf(props: ReviewProps): string {
  const { study, turningPoints } = props;
  const { shown, gamePly, isAside } = study;
  const result = resultAt(props);
  if (result) return describeVerdict(result, namingIn(props));
  if (isAside) return t("review.aside", shown.written);
  const point = turningPoints.indexOf(gamePly);
  if (point >= 0) return t("review.point", point + 1, turningPoints.length);
  if (!shown.last) return props.game.title;
  const dots = shown.last.before.side === 0 ? ". " : "… ";
  const ply = gamePly - (shown.followsPass ? 2 : 1);
  return t("review.after", moveNumberAt(props, ply) + dots + shown.written);
}

const namingIn =
  (props: ReviewProps): Naming =>
  (side) =>
    side === props.side ? null : nameOf(props, side);

function Detail(props: ReviewProps) {
  const { game, study, analysis, turningPoints, outlooks, record } = props;
  const { shown, gamePly, line } = study;
  const now = analysis.appraisals[gamePly];
  const best = now && game.rules.notation(shown.state, now.best);
  const fault = judgementOf(now);
  if (analysis.hasFailed) return t("review.failed");
  if (resultAt(props)) return causeOf(props);
  if (best && fault && turningPoints.includes(gamePly)) {
    return (
      <>
        {t(`review.judged.${fault}`, line[gamePly + 1]?.written ?? "")}{" "}
        <strong>{t("review.judged.better", best)}</strong>
      </>
    );
  }
  if (gamePly === 0 && record.moves.length > 0) {
    if (analysis.progress < 1) return t("review.working");
    const count = turningPoints.length;
    return `${count > 0 ? t("review.start.points", count) : t("review.start.none")} ${t("review.start.try")}`;
  }
  const earlierFault = judgementOf(analysis.appraisals[gamePly - 1]);
  return (
    <>
      {earlierFault && <strong>{t(`review.judged.${earlierFault}`, shown.written)} </strong>}
      {describeOutlook(props, outlooks[gamePly])}{" "}
      {turningPoints.includes(gamePly - 1) ? (
        <Button look="link" onClick={() => study.step(-1)}>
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
  return result ? describeCause(result, namingIn(props), props.game, props.study.shown.state) : "";
}

function Aside(props: ReviewProps) {
  const { game, study, analysis } = props;
  const { aside } = analysis;
  const { state } = study.shown;
  return (
    <>
      {study.isOver && causeOf(props)}
      {aside && describeOutlook(props, forSide(state.side, aside.withBest))}{" "}
      {aside && t("review.best", game.rules.notation(state, aside.best))}{" "}
      <Button look="link" onClick={() => study.goTo(study.gamePly)}>
        {t("review.aside.return")}
      </Button>
    </>
  );
}

const SIGNS = { slip: "?!", mistake: "?", blunder: "??" };

/** The game's moves, with its turning points marked. */
export function ReviewMoves({
  study,
  analysis,
  turningPoints,
  onChosen,
}: ReviewProps & { onChosen?(): void }) {
  const { line, gamePly } = study;

  function remarkAt(ply: number) {
    const fault = judgementOf(analysis.appraisals[ply - 1]);
    if (!fault || !turningPoints.includes(ply - 1)) return null;
    return (
      <span class="fault" role="img" aria-label={t(`review.sign.${fault}`)}>
        {SIGNS[fault]}
      </span>
    );
  }

  function choose(ply: number) {
    study.goTo(ply);
    onChosen?.();
  }

  return (
    <div class="moves">
      <MoveGrid
        line={line}
        shown={line[gamePly] ?? line[0]}
        onChoose={choose}
        remarkAt={remarkAt}
      />
    </div>
  );
}
