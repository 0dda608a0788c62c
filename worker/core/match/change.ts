import type { Rules } from "../games/rules";
import { type Refused, refuse } from "../refusal";
import type { Seat } from "../sides";
import { freshClock, stopClock } from "./clock";
import { type Match, type Outcome, type Round, scoreAfter, seatToMove } from "./match";

/** Who acts, in which match, and when. */
export interface Actor {
  readonly rules: Rules;
  readonly match: Match;
  readonly seat: Seat;
  readonly now: number;
}

// The changes that raise a match's turn, and the checks that an action names the current one.

/** What the player was looking at when they acted. */
interface Seen {
  readonly turn?: number;
  readonly round?: number;
}

export function refuseIfStale(match: Match, seen: Seen): Refused | null {
  const { turn = match.turn, round = match.round.number } = seen;
  if (round !== match.round.number) {
    return refuse("stale", `The match is in round ${match.round.number}, not ${round}.`);
  }
  if (turn === match.turn) return null;
  return refuse("stale", `The match is at turn ${match.turn}, not ${turn}.`);
}

export const refuseIfOver = ({ round }: Match): Refused | null =>
  round.outcome && refuse("round-over", "This round is over.");

export const refuseUnlessInPlay = (match: Match, seen: Seen): Refused | null =>
  refuseIfStale(match, seen) ?? refuseIfOver(match);

/** Any offer lapses. If the round is now over, it is scored and the clock stops. */
export function withRound(match: Match, round: Round, now: number, turns = 1): Match {
  const { clock } = match;
  return {
    ...match,
    round,
    score: scoreAfter(match.score, round),
    offer: null,
    continuedAs: null,
    clock: clock && round.outcome ? stopClock(clock, seatToMove(match.round), now) : clock,
    turn: match.turn + turns,
    changedAt: now,
  };
}

export const endRound = (match: Match, outcome: Outcome, now: number): Match =>
  withRound(match, { ...match.round, outcome }, now);

/** With full times on a clock that has yet to start. */
export const beginRound = (match: Match, round: Round, now: number): Match =>
  withRound({ ...match, clock: match.clock && freshClock(match.clock.setting) }, round, now);
