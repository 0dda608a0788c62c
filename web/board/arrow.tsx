import "./arrow.css";
import type { Cell } from "#core/games/cell";
import { Layout } from "./layout";
import type { Picks } from "./scene";

interface Props {
  readonly size: number;
  readonly isFlipped: boolean;
  readonly picks: Picks;
  readonly move: string;
  readonly look: "better" | "worse";
}

/** In cells. */
const FRAME = 0.84;
const HEAD = 0.42;
const TAIL_GAP = 0.25;

/** Points a move out: an arrow, or a frame where no piece is picked up. A ring would pass for an O. */
export function Arrow({ size, isFlipped, picks, move, look }: Props) {
  const step = picks.steps.find((each) => each.move === move);
  if (!step) return null;
  const layout = new Layout(size, isFlipped);
  const middleOf = (cell: Cell) => [layout.columnOf(cell) + 0.5, layout.rowOf(cell) + 0.5] as const;
  const [x, y] = middleOf(step.to);
  const [fromX, fromY] = middleOf(step.from ?? step.to);
  const length = Math.hypot(x - fromX, y - fromY);
  const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
  return (
    <svg class="strokes arrow" viewBox={`0 0 ${size} ${size}`} data-look={look} aria-hidden="true">
      {/* Drawn pointing right, with its tip at the origin. */}
      <g transform={`translate(${x} ${y}) rotate(${degrees})`} data-move={move}>
        {length === 0 ? (
          <rect x={-FRAME / 2} y={-FRAME / 2} width={FRAME} height={FRAME} rx={0.12} />
        ) : (
          <>
            <path d={`M${TAIL_GAP - length} 0H${0.1 - HEAD}`} />
            <polygon points={`0.08,0 ${0.1 - HEAD},0.27 ${0.1 - HEAD},-0.27`} />
          </>
        )}
      </g>
    </svg>
  );
}
