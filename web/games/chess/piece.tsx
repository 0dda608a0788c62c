import { shapeOf, sideOf } from "#core/games/chess/shapes";

export function Piece({ letter }: { letter: string }) {
  const { path, box } = shapeOf(letter);
  const [, , cell] = box;
  const viewBox = [...box, cell].join(" ");
  return (
    <svg viewBox={viewBox} class="chess-piece" data-side={sideOf(letter)} aria-hidden="true">
      <path d={path} stroke-width={cell * 0.06} />
    </svg>
  );
}
