// The order in which moves are tried.

import type { Cell } from "#core/games/cell";
import type { ChessBoard } from "#core/games/chess/board";
import { CASTLES, fromOf, promotionOf, toOf } from "#core/games/chess/move";
import { colourOf, forwardOf, KIND, PAWN, QUEEN } from "#core/games/chess/pieces";
import { other } from "#core/sides";
import { TACTICAL } from "../../../engine/evaluator";
import { type AttackMap, TWICE } from "./attack-map";
import { reaches } from "./captures";
import { DANGERS, dangerOf } from "./features";
import { kingSteps } from "./geometry";
import { captureRank, gainOf, losesExchange, ORDINALS } from "./material";
import {
  FILES,
  KINDS,
  MOVE_CASTLES,
  MOVE_CHECKS,
  MOVE_DANGER,
  MOVE_FILES,
  MOVE_KING_DISTANCE,
  MOVE_RANKS,
  MOVE_SACRIFICES,
  MOVE_THREATENS,
  type Places,
  RANKS,
  SPAN,
  weights,
} from "./weights";

/** Puts the learnt ranking of moves on the scale of `rankMove`. */
const RANK_SCALE = 44;

export class Ranking {
  constructor(
    private readonly board: ChessBoard,
    private readonly attacks: AttackMap,
    private readonly places: Places,
  ) {}

  /** Sound captures come first, then safe checks, and then the rest as the weights rank them. */
  of(move: number): number {
    const { board } = this;
    if (gainOf(board, move)) {
      const isSound = (promotionOf(move) || QUEEN) === QUEEN && !losesExchange(board, move);
      if (isSound) return TACTICAL + captureRank(board, move);
      return (
        RANK_SCALE * weights.at(MOVE_SACRIFICES, ORDINALS[board.pieces[fromOf(move)]! & KIND]!)
      );
    }
    const checks = this.checks(board.pieces[fromOf(move)]!, toOf(move));
    if (checks && !losesExchange(board, move)) return TACTICAL;
    const special = checks
      ? weights.at(MOVE_CHECKS, 0)
      : move & CASTLES
        ? weights.at(MOVE_CASTLES, 0)
        : 0;
    return RANK_SCALE * (special + this.ofPlaces(move) + this.ofDangers(move));
  }

  private checks(piece: number, cell: Cell): boolean {
    const { pieces, kings, side } = this.board;
    const king = kings[other(side)];
    return piece & PAWN
      ? Math.abs(king - cell - forwardOf(side)) === 1
      : reaches(pieces, piece, cell, king);
  }

  private ofPlaces(move: number): number {
    const { places } = this;
    const { pieces, side, kings } = this.board;
    const from = fromOf(move);
    const to = toOf(move);
    const ordinal = ORDINALS[pieces[from]! & KIND]!;
    return (
      weights.at(MOVE_RANKS, ordinal * RANKS + places.rank(side, from)) +
      weights.at(MOVE_RANKS, (KINDS + ordinal) * RANKS + places.rank(side, to)) +
      weights.at(MOVE_FILES, ordinal * FILES + places.file(from)) +
      weights.at(MOVE_FILES, (KINDS + ordinal) * FILES + places.file(to)) +
      weights.at(MOVE_KING_DISTANCE, ordinal * SPAN + kingSteps(to, kings[other(side)]))
    );
  }

  /** The danger that the piece leaves, that it goes into, and that a pawn puts a piece in. */
  private ofDangers(move: number): number {
    const attacks = this.attacks.update();
    const { pieces, side } = this.board;
    const enemy = other(side);
    const from = fromOf(move);
    const to = toOf(move);
    const ordinal = ORDINALS[pieces[from]! & KIND]!;
    // A piece counts among the attackers of the cell that it goes to, but a pawn does not.
    const guards = ordinal === 0 ? attacks.by(side, to) : attacks.by(side, to) & TWICE;
    const dangers =
      weights.at(MOVE_DANGER, dangerOf(ordinal, attacks.by(enemy, from), attacks.by(side, from))) +
      weights.at(MOVE_DANGER, DANGERS + dangerOf(ordinal, attacks.by(enemy, to), guards));
    if (ordinal > 0) return dangers;
    const ahead = to + forwardOf(side);
    const isPrey = (cell: Cell) => (pieces[cell]! & (colourOf(enemy) | PAWN)) === colourOf(enemy);
    return isPrey(ahead - 1) || isPrey(ahead + 1)
      ? dangers + weights.at(MOVE_THREATENS, guards ? 1 : 0)
      : dangers;
  }
}
