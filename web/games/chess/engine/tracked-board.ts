import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { CASTLES, EN_PASSANT, fromOf, toOf } from "#core/games/chess/move";
import { colourOf, forwardOf, KIND, KING, PAWN, QUEEN } from "#core/games/chess/pieces";
import { other, type Side } from "#core/sides";
import { CellGroups } from "../../../engine/cell-groups";
import { mixBits } from "../../../engine/transpositions";
import { goerBetween, kingSteps } from "./geometry";
import { WORTHS } from "./material";

// The groups of `TrackedBoard.men`. A king is in neither.
export const pawnsOf = (side: Side): number => side;
export const piecesOf = (side: Side): number => 2 + side;

/** Makes moves on a board, and keeps up what a search would otherwise work out at every node. */
export class TrackedBoard {
  key = 0;
  lock = 0;
  /** A hash of the pawns and the kings alone. */
  pawnKey = 0;
  isChecked = false;
  readonly men = new CellGroups(4);
  /** By side, the worth of its pieces but the pawns and the king. */
  readonly force = new Int32Array(2);

  /** The key and lock of each earlier position, oldest first, and whether it was check. */
  private readonly earlier: number[] = [];
  private readonly earlierChecks: boolean[] = [];
  /** What each null move wiped: the en passant cells, and the count of quiet plies. */
  private readonly nullMoveUndo: number[] = [];

  constructor(readonly board: ChessBoard) {
    for (const cell of board.cells) this.track(cell, 1);
    this.toggleRights();
    this.isChecked = board.inCheck();
  }

  stepsToPromote(side: Side, cell: Cell): number {
    const rank = (cell >> 5) - 2;
    return side === 0 ? this.board.variant.size - 1 - rank : rank;
  }

  make(move: number): void {
    const { board } = this;
    const passer = move & EN_PASSANT ? board.passer : 0;
    this.earlier.push(this.key, this.lock);
    this.earlierChecks.push(this.isChecked);
    this.toggleRights();
    this.trackMove(move, passer, -1);
    board.make(move);
    this.trackMove(move, passer, 1);
    this.toggleRights();
    this.isChecked = this.mayHaveChecked(move) && board.inCheck();
  }

  unmake(move: number): void {
    const { board } = this;
    this.trackMove(move, 0, -1);
    board.unmake(move);
    this.trackMove(move, move & EN_PASSANT ? board.passer : 0, 1);
    this.lock = this.earlier.pop()!;
    this.key = this.earlier.pop()!;
    this.isChecked = this.earlierChecks.pop()!;
  }

  /** The side to move must not be in check. */
  makeNullMove(): void {
    this.nullMoveUndo.push(this.board.passedCells, this.board.quietPlies);
    this.handOver(0, 0);
  }

  unmakeNullMove(): void {
    const quietPlies = this.nullMoveUndo.pop()!;
    this.handOver(this.nullMoveUndo.pop()!, quietPlies);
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

  private handOver(passedCells: number, quietPlies: number): void {
    const { board } = this;
    this.toggleRights();
    board.side = other(board.side);
    board.passedCells = passedCells;
    board.quietPlies = quietPlies;
    this.toggleRights();
  }

  /** Most moves neither start nor end where they could bear on the king. */
  private mayHaveChecked(move: number): boolean {
    const { pieces, kings, side } = this.board;
    const to = toOf(move);
    const isDirect = goerBetween(to, kings[side]) & pieces[to]! || kingSteps(to, kings[side]) === 1;
    const mayUncover = goerBetween(fromOf(move), kings[side]) & QUEEN;
    return Boolean(isDirect || mayUncover || move & (CASTLES | EN_PASSANT));
  }

  /** Called before and after a change to the side to move, or to castling or en passant rights. */
  private toggleRights(): void {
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

  private trackMove(move: number, passer: Cell, change: number): void {
    this.track(fromOf(move), change);
    this.track(toOf(move), change);
    if (passer) this.track(passer, change);
    if (move & CASTLES) {
      const { rookFrom, rookTo } = this.board.castlingTo(toOf(move));
      this.track(rookFrom, change);
      this.track(rookTo, change);
    }
  }

  /** Counts whatever is on a cell in, if `change` is 1, or out, if it is -1. */
  private track(cell: Cell, change: number): void {
    const piece = this.board.pieces[cell]!;
    if (!piece) return;
    const fact = (piece << 10) | cell;
    this.toggle(fact);
    if (piece & (PAWN | KING)) this.pawnKey ^= mixBits(fact);
    if (piece & KING) return;
    const side = piece & colourOf(0) ? 0 : 1;
    const group = piece & PAWN ? pawnsOf(side) : piecesOf(side);
    if (change > 0) this.men.add(group, cell);
    else this.men.remove(group, cell);
    if (!(piece & PAWN)) this.force[side]! += change * WORTHS[piece & KIND]!;
  }

  private toggle(fact: number): void {
    this.key ^= mixBits(fact);
    this.lock ^= mixBits(fact ^ 0x5bd1e995);
  }
}
