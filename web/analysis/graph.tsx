import "./review.css";
import { other, Side } from "#core/sides";
import { t } from "../locales";
import { describeOutlook } from "./descriptions";
import { forSide } from "./judgement";
import { moveNumberIn } from "./numbering";
import type { ReviewProps } from "./review-model";

/** A graph of who stood better, which rises for the reader's side. It is also a slider. */
export function Graph(props: ReviewProps) {
  const { game, cursor, expectedScores, turningPoints, analysis } = props;
  const upper = props.side ?? Side.First;
  const plies = expectedScores.length - 1;
  const across = (ply: number) => (100 * ply) / plies;
  const down = (share = 0.5) => 100 * (1 - forSide(upper, share));
  const points = expectedScores.map((share, ply) => `${across(ply)},${down(share)}`).join(" ");
  const area = `0,50 ${points} 100,50`;
  const token = (side: Side) => (
    <span class="player-token">
      <game.Piece letter={game.sides[side].piece} />
    </span>
  );
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {["graph-above", "graph-below"].map((half, row) => (
          <svg
            key={half}
            y={50 * row}
            height={50}
            viewBox={`0 ${50 * row} 100 50`}
            aria-hidden="true"
          >
            <polygon class={half} points={area} />
          </svg>
        ))}
        <path class="graph-middle" d="M0 50H100" />
        <polyline points={points} />
        <path class="graph-place" d={`M${across(cursor.linePly)} 0V100`} />
      </svg>
      {token(upper)}
      {token(other(upper))}
      {turningPoints.map((ply) => (
        <i key={ply} style={{ left: `${across(ply)}%`, top: `${down(expectedScores[ply])}%` }} />
      ))}
      <input
        type="range"
        max={plies}
        value={cursor.linePly}
        aria-label={t("review.graph.label")}
        aria-valuetext={t(
          "review.graph.at",
          moveNumberIn(cursor.line, Math.max(cursor.linePly - 1, 0)),
          describeOutlook(props, expectedScores[cursor.linePly]),
        )}
        onInput={({ currentTarget }) => cursor.goTo(currentTarget.valueAsNumber)}
      />
      {analysis.progress < 1 && !analysis.error && (
        <progress value={analysis.progress} aria-label={t("review.working")} />
      )}
    </div>
  );
}
