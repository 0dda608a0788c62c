import "./board.css";
import { isDark } from "../../worker/core/games/cell";
import { Layout } from "./layout";
import { CellPieces } from "./pieces";
import type { Art, Scene } from "./scene";

/** A board only to look at. */
export function Miniature({ art, scene }: { art: Art; scene: Scene }) {
  const layout = new Layout(art.size, false);
  return (
    <div class={`board miniature ${art.theme}`} style={{ "--size": art.size }} aria-hidden="true">
      <div class="board-field">
        {layout.lines.map((row) => (
          <div key={row} class="board-row">
            {layout.cellsInRow(row).map((cell) => (
              <div key={cell} class="cell" data-dark={isDark(cell) || undefined}>
                <CellPieces art={art} layout={layout} cell={cell} letter={scene.pieces.get(cell)} />
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
