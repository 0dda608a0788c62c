// What the review says about the position that is shown.
import { type GameOutcome, other } from "../../worker/core/games/rules";
import { Button } from "../ui/button";
import { Headline } from "../ui/headline";
import { t as common } from "../ui/words";
import { faultOf, forSide } from "./judgement";
import { moveNumberAt, nameOf, type ReviewProps } from "./review-props";
import { t } from "./words";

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
  if (lead < BETTER) return t("outlook.level");
  if (leader === props.side)
    return t(lead < WINNING ? "outlook.yoursBetter" : "outlook.yoursWinning");
  return t(lead < WINNING ? "outlook.better" : "outlook.winning", nameOf(props, leader));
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
  if (result) return verdictOf(props, result.winner);
  if (isAside) return t("aside", shown.written);
  const point = turningPoints.indexOf(gamePly);
  if (point >= 0) return t("point", point + 1, turningPoints.length);
  if (!shown.last) return props.game.title;
  const dots = shown.last.before.side === 0 ? ". " : "… ";
  const ply = gamePly - (shown.followsPass ? 2 : 1);
  return t("after", moveNumberAt(props, ply) + dots + shown.written);
}

function verdictOf(props: ReviewProps, winner: GameOutcome["winner"]): string {
  if (winner === null) return common("result.draw");
  if (winner === props.side) return common("result.you.won");
  return common("result.named.won", nameOf(props, winner));
}

function Detail(props: ReviewProps) {
  const { game, study, analysis, turningPoints, outlooks, record } = props;
  const { shown, gamePly, line } = study;
  const now = analysis.appraisals[gamePly];
  const best = now && game.rules.notation(shown.state, now.best);
  const fault = faultOf(now);
  if (analysis.hasFailed) return t("failed");
  if (resultAt(props)) return causeOf(props);
  if (best && fault && turningPoints.includes(gamePly)) {
    return (
      <>
        {t(`fault.${fault}`, line[gamePly + 1]?.written ?? "")}{" "}
        <strong>{t("fault.better", best)}</strong>
      </>
    );
  }
  if (gamePly === 0 && record.moves.length > 0) {
    if (analysis.progress < 1) return t("working");
    const count = turningPoints.length;
    return `${count > 0 ? t("start.points", count) : t("start.none")} ${t("start.try")}`;
  }
  const earlierFault = faultOf(analysis.appraisals[gamePly - 1]);
  return (
    <>
      {earlierFault && <strong>{t(`fault.${earlierFault}`, shown.written)} </strong>}
      {describeOutlook(props, outlooks[gamePly])}{" "}
      {turningPoints.includes(gamePly - 1) ? (
        <Button look="link" onClick={() => study.step(-1)}>
          {t("fault.show")}
        </Button>
      ) : (
        best && t("best", best)
      )}
    </>
  );
}

function causeOf(props: ReviewProps): string {
  const { game, study } = props;
  const { winner = null, reason } = resultAt(props) ?? {};
  const { state } = study.shown;
  if (winner !== null && (reason === "resignation" || reason === "timeout")) {
    const loser = other(winner);
    if (loser === props.side) return common(`result.you.${reason}`);
    return common(`result.named.${reason}`, nameOf(props, loser));
  }
  if (reason === "agreement") return common("result.agreement");
  const ending = game.rules.outcome(state);
  return ending ? `${game.ending(ending.reason, state)} ${game.finalCount?.(state) ?? ""}` : "";
}

function Aside(props: ReviewProps) {
  const { game, study, analysis } = props;
  const { aside } = analysis;
  const { state } = study.shown;
  return (
    <>
      {study.isOver && causeOf(props)}
      {aside && describeOutlook(props, forSide(state.side, aside.withBest))}{" "}
      {aside && t("best", game.rules.notation(state, aside.best))}{" "}
      <Button look="link" onClick={() => study.goTo(study.gamePly)}>
        {t("aside.return")}
      </Button>
    </>
  );
}
