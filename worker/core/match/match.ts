import type { GameId } from "../games/registry";
import { type GameState, type Options, other, type Side } from "../games/rules";

/** 0 is the host, 1 the guest. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;

export interface Occupant {
  readonly player: string;
  readonly name: string;
}

export interface Outcome {
  readonly winner: Seat | null;
  readonly reason: string;
}

export interface Score {
  readonly wins: readonly [number, number];
  readonly draws: number;
}

export interface Round {
  readonly number: number;
  /** The seat that has side 0. */
  readonly firstSeat: Seat;
  /** Null for the game's usual start. */
  readonly start: string | null;
  readonly moves: readonly string[];
  /** How many of the moves came with the match's creation. */
  readonly floor: number;
  /** Where `start` and `moves` lead, kept so that no move needs a replay. */
  readonly state: GameState;
  readonly outcome: Outcome | null;
}

/** Plain data, stored as it is: a change of shape needs a new storage format. */
export interface Match {
  readonly id: string;
  readonly game: GameId;
  readonly options: Options;
  readonly seats: readonly [Occupant, Occupant | null];
  /** Rises whenever the board or its outcome changes. */
  readonly turn: number;
  readonly score: Score;
  readonly round: Round;
  readonly createdAt: number;
  readonly changedAt: number;
}

export function seatOf(match: Match, player: string | null): Seat | null {
  if (match.seats[0].player === player) return 0;
  return match.seats[1]?.player === player ? 1 : null;
}

export const seatWithSide = (firstSeat: Seat, side: Side): Seat =>
  side === 0 ? firstSeat : other(firstSeat);

export const sideOfSeat = (firstSeat: Seat, seat: Seat): Side => (seat === firstSeat ? 0 : 1);

export function seatToMove({ firstSeat, state, outcome }: Round): Seat | null {
  return outcome ? null : seatWithSide(firstSeat, state.side);
}

export function scoreAfter(score: Score, outcome: Outcome | null): Score {
  if (!outcome) return score;
  if (outcome.winner === null) return { ...score, draws: score.draws + 1 };
  const [host, guest] = score.wins;
  return { ...score, wins: outcome.winner === 0 ? [host + 1, guest] : [host, guest + 1] };
}
