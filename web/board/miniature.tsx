import "./board.css";
import { CellPieces, type Hand, highlightsOf } from "./cells";
import { Layout } from "./layout";
import { Strokes } from "./overlays";
import type { Art, Scene } from "./scene";

interface MiniatureProps {
  readonly art: Art;
  readonly scene: Scene;
  readonly hand?: Hand;
  /** Shows only this many files and ranks, from a1. */
  readonly size?: number;
  readonly isFlipped?: boolean;
}

/** A board only to look at. */
export function Miniature({
  art,
  scene,
  hand = {},
  size = art.size,
  isFlipped = false,
}: MiniatureProps) {
  const layout = new Layout(size, isFlipped);
  return (
    <div
      class="board miniature"
      data-theme={art.theme}
      style={{ "--size": size }}
      aria-hidden="true"
    >
      <div class="board-field">
        {layout.indexes.map((row) => (
          <div key={row} class="board-row">
            {layout.cellsInRow(row).map((cell) => (
              <div key={cell} class="cell" {...highlightsOf(cell, scene, hand)}>
                <CellPieces art={art} layout={layout} cell={cell} letter={scene.pieces.get(cell)} />
              </div>
            ))}
          </div>
        ))}
        {scene.strokes && <Strokes layout={layout} strokes={scene.strokes} />}
      </div>
    </div>
  );
}
