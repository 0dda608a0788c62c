import { t } from "../locales";
import { MoveGrid } from "../table/extras/move-grid";
import { faultOf } from "./judgement";
import type { ReviewProps } from "./review-props";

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
    const fault = faultOf(analysis.appraisals[ply - 1]);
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
