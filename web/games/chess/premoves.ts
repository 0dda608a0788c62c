import { type Cell, fileOf, rankOf } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { CASTLES, moveOf, promotingTo } from "#core/games/chess/move";
import { BISHOP, colourOf, KING, KNIGHT, PAWN, ROOK } from "#core/games/chess/pieces";
import type { Side } from "#core/sides";

/** Every move that a side's pieces could make if nothing stood in their way. */
export function premovesOf(board: ChessBoard, side: Side): number[] {
  const { cells, variant } = board;
  const own = cells.filter((cell) => board.pieceAt(cell) & colourOf(side));
  const moves = own.flatMap((from) =>
    cells
      .filter((to) => to !== from && couldReach(board, side, from, to))
      .flatMap((to) => {
        const promotes =
          board.pieceAt(from) & PAWN && board.rankFrom(side, to) === variant.size - 1;
        const extras = promotes ? variant.promotions.map(promotingTo) : [0];
        return extras.map((extra) => moveOf(from, to) | extra);
      }),
  );
  const castlings = variant.castlings
    .filter((castling) => castling.side === side && board.castlingRights & castling.right)
    .map(({ kingFrom, kingTo }) => moveOf(kingFrom, kingTo) | CASTLES);
  return [...moves, ...castlings];
}

function couldReach(board: ChessBoard, side: Side, from: Cell, to: Cell): boolean {
  const piece = board.pieceAt(from);
  const files = Math.abs(fileOf(to) - fileOf(from));
  const ranks = Math.abs(rankOf(to) - rankOf(from));
  if (piece & KING) return files <= 1 && ranks <= 1;
  if (piece & PAWN) {
    const ahead = board.rankFrom(side, to) - board.rankFrom(side, from);
    const longest = board.rankFrom(side, from) === 1 ? board.variant.firstPawnSteps : 1;
    return ahead === 1 ? files <= 1 : files === 0 && ahead > 0 && ahead <= longest;
  }
  return Boolean(
    (piece & KNIGHT && files * ranks === 2) ||
      (piece & BISHOP && files === ranks) ||
      (piece & ROOK && files * ranks === 0),
  );
}
