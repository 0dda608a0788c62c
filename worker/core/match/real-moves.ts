import { other, PASS } from "../games/rules";
import { type Round, type Seat, seatWithSide } from "./match";

/** A move that a player made: not a forced pass, nor one that came with the match. */
export interface RealMove {
  /** Its index in the round's moves. */
  readonly ply: number;
  readonly seat: Seat;
}

export function realMoves(
  round: Pick<Round, "moves" | "floor" | "firstSeat" | "state">,
): RealMove[] {
  const { moves, floor } = round;
  // Passes are plies too, so seats alternate, and can be counted back from the one now due.
  const due = seatWithSide(round.firstSeat, round.state.side);
  return moves.flatMap((move, ply) =>
    ply < floor || move === PASS
      ? []
      : { ply, seat: (moves.length - ply) % 2 === 0 ? due : other(due) },
  );
}
