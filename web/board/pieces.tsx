import type { Cell } from "#core/games/cell";
import type { Layout } from "./layout";
import type { Art, Motion } from "./scene";

interface Props {
  readonly art: Art;
  readonly layout: Layout;
  readonly cell: Cell;
  readonly letter: string | undefined;
  readonly motion?: Motion;
}

/** A cell's piece, and the one that it has just replaced. Mounting it plays its motion. */
export function CellPieces({ art: { Piece }, layout, cell, letter, motion }: Props) {
  const { from = cell, was, ring = 0 } = motion ?? {};
  const style = motion && {
    "--columns": layout.columnOf(from) - layout.columnOf(cell),
    "--rows": layout.rowOf(from) - layout.rowOf(cell),
    "--ring": ring,
  };
  const arrival = was ? "turns" : "appears";
  return (
    <>
      {was && (
        <span class="piece" data-motion="leaves" style={style}>
          <Piece letter={was} />
        </span>
      )}
      {letter && (
        <span
          class="piece"
          data-piece={letter}
          data-motion={motion && (motion.from === undefined ? arrival : "slides")}
          style={style}
        >
          <Piece letter={letter} />
        </span>
      )}
    </>
  );
}
