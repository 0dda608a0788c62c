// The captures worth trying, found from the attacked pieces. That is far quicker than finding every move.

import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { moveOf, promotingTo } from "#core/games/chess/move";
import { colourOf, EMPTY, forwardOf, KIND, KNIGHT, PAWN, QUEEN } from "#core/games/chess/pieces";
import { other } from "#core/sides";
import { type AttackMap, BY_KING, BY_PAWN } from "./attack-map";
import { firstSeen, goerBetween, stepBetween } from "./geometry";
import { losesExchange, WORTHS } from "./material";
import { pawnsOf, piecesOf, type TrackedBoard } from "./tracked-board";

export class Captures {
  private readonly board: ChessBoard;

  constructor(
    private readonly tracked: TrackedBoard,
    private readonly attacks: AttackMap,
  ) {
    this.board = tracked.board;
  }

  /**
   * Lists the queenings, and the captures of at least this worth, that do not lose the exchange.
   * It leaves out en passant. The side to move must not be in check.
   */
  generate(list: Int32Array, start: number, least: number): number {
    const { side } = this.board;
    this.attacks.update();
    const end = this.addTakers(list, this.addQueenings(list, start), piecesOf(other(side)), least);
    return least > WORTHS[PAWN]! ? end : this.addTakers(list, end, pawnsOf(other(side)), least);
  }

  private addQueenings(list: Int32Array, start: number): number {
    const { tracked } = this;
    const { pieces, side } = this.board;
    let end = start;
    for (let index = tracked.men.size(pawnsOf(side)) - 1; index >= 0; index--) {
      const from = tracked.men.at(pawnsOf(side), index);
      const to = from + forwardOf(side);
      if (tracked.stepsToPromote(side, from) === 1 && pieces[to] === EMPTY)
        end = this.add(list, end, from, to);
    }
    return end;
  }

  private addTakers(list: Int32Array, start: number, victims: number, least: number): number {
    const { men } = this.tracked;
    const { pieces, side } = this.board;
    let end = start;
    for (let index = men.size(victims) - 1; index >= 0; index--) {
      const to = men.at(victims, index);
      const attackers = this.attacks.by(side, to);
      if (attackers && WORTHS[pieces[to]! & KIND]! >= least)
        end = this.addTakersOf(list, end, to, attackers);
    }
    return end;
  }

  private addTakersOf(list: Int32Array, start: number, to: Cell, attackers: number): number {
    const { men } = this.tracked;
    const { pieces, side, kings } = this.board;
    let end = start;
    if (attackers & BY_KING && !this.attacks.by(other(side), to))
      list[end++] = moveOf(kings[side], to);
    if (attackers & BY_PAWN) {
      const behind = to - forwardOf(side);
      for (let from = behind - 1; from <= behind + 1; from += 2) {
        if (pieces[from] === (colourOf(side) | PAWN)) end = this.add(list, end, from, to);
      }
    }
    for (let index = men.size(piecesOf(side)) - 1; index >= 0; index--) {
      const from = men.at(piecesOf(side), index);
      if (reaches(pieces, pieces[from]!, from, to)) end = this.add(list, end, from, to);
    }
    return end;
  }

  private add(list: Int32Array, end: number, from: Cell, to: Cell): number {
    const { board } = this;
    const queens = board.pieces[from]! & PAWN && this.tracked.stepsToPromote(board.side, to) === 0;
    const move = moveOf(from, to) | (queens ? promotingTo(QUEEN) : 0);
    if (this.breaksPin(from, to) || losesExchange(board, move)) return end;
    list[end] = move;
    return end + 1;
  }

  private breaksPin(from: Cell, to: Cell): boolean {
    const { pieces, side, kings } = this.board;
    const slider = goerBetween(kings[side], from) & QUEEN;
    const step = stepBetween(kings[side], from);
    if (!slider || step === stepBetween(kings[side], to)) return false;
    const pinner = colourOf(other(side)) | slider;
    if (firstSeen(pieces, kings[side], step) !== from) return false;
    return (pieces[firstSeen(pieces, from, step)]! & pinner) === pinner;
  }
}

/** Whether a piece on one cell would attack another that is occupied. Not for a pawn or a king. */
export function reaches(pieces: Uint8Array, piece: number, from: Cell, to: Cell): boolean {
  const goer = goerBetween(from, to) & piece;
  return goer === KNIGHT || (goer !== 0 && firstSeen(pieces, from, stepBetween(from, to)) === to);
}
