import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { CASTLES, EN_PASSANT, fromOf, toOf } from "#core/games/chess/move";
import { colourOf, forwardOf, PAWN } from "#core/games/chess/pieces";
import { mixBits } from "../../../engine/transpositions";

/** Makes moves on a board, and keeps the hash of each position passed through. */
export class HashedBoard {
  key = 0;
  lock = 0;

  /** The key and lock of each earlier position, oldest first. */
  private readonly earlier: number[] = [];

  constructor(private readonly board: ChessBoard) {
    for (const cell of board.cells) this.toggleCell(cell);
    this.toggleRights();
  }

  make(move: number): void {
    const { board } = this;
    const passer = move & EN_PASSANT ? board.passer : 0;
    this.earlier.push(this.key, this.lock);
    this.toggleMove(move, passer);
    board.make(move);
    this.toggleMove(move, passer);
  }

  unmake(move: number): void {
    this.board.unmake(move);
    this.lock = this.earlier.pop()!;
    this.key = this.earlier.pop()!;
  }

  /**
   * Whether the position is drawn by repetition. Within the last `plies`, once before is enough:
   * whoever chose to repeat it can do so again.
   */
  isRepeated(plies: number): boolean {
    const { earlier } = this;
    const farthest = Math.min(this.board.quietPlies, earlier.length >> 1);
    let times = 0;
    for (let back = 4; back <= farthest; back += 2) {
      const at = earlier.length - 2 * back;
      if (earlier[at] !== this.key || earlier[at + 1] !== this.lock) continue;
      if (back < plies || ++times === 2) return true;
    }
    return false;
  }

  /** Called before and after a change to the side to move, or to castling or en passant rights. */
  toggleRights(): void {
    const { side, castlingRights } = this.board;
    this.toggle(~((this.capturablePasser() << 5) | (castlingRights << 1) | side));
  }

  /** The pawn that has just made a long step, if an enemy pawn could take it in passing. */
  private capturablePasser(): Cell {
    const { pieces, passer, passedCells, side } = this.board;
    if (!passedCells) return 0;
    const pawn = colourOf(side) | PAWN;
    const flanks = (cell: Cell) => pieces[cell - 1] === pawn || pieces[cell + 1] === pawn;
    return flanks(passer) || (passedCells > 1 && flanks(passer + forwardOf(side))) ? passer : 0;
  }

  private toggleMove(move: number, passer: Cell): void {
    this.toggleRights();
    this.toggleCell(fromOf(move));
    this.toggleCell(toOf(move));
    if (passer) this.toggleCell(passer);
    if (move & CASTLES) {
      const { rookFrom, rookTo } = this.board.castlingTo(toOf(move));
      this.toggleCell(rookFrom);
      this.toggleCell(rookTo);
    }
  }

  private toggleCell(cell: Cell): void {
    const piece = this.board.pieces[cell]!;
    if (piece) this.toggle((piece << 10) | cell);
  }

  private toggle(fact: number): void {
    this.key ^= mixBits(fact);
    this.lock ^= mixBits(fact ^ 0x5bd1e995);
  }
}
