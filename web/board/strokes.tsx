import type { Layout } from "./layout";
import type { Stroke } from "./scene";

/** In cells: how far a stroke runs past the middles of its end cells. */
const OVERSHOOT = 0.35;

/** Lines struck through rows of cells. */
export function Strokes({ layout, strokes }: { layout: Layout; strokes: readonly Stroke[] }) {
  const along = (first: number, last: number) => {
    const overshoot = Math.sign(last - first) * OVERSHOOT;
    return [first + 0.5 - overshoot, last + 0.5 + overshoot];
  };
  return (
    <svg class="strokes" viewBox={`0 0 ${layout.size} ${layout.size}`} aria-hidden="true">
      {strokes.map(({ first, last, look }) => {
        const [x1, x2] = along(layout.columnOf(first), layout.columnOf(last));
        const [y1, y2] = along(layout.rowOf(first), layout.rowOf(last));
        const path = `M${x1} ${y1}L${x2} ${y2}`;
        return <path key={path} d={path} pathLength={1} data-look={look} />;
      })}
    </svg>
  );
}
