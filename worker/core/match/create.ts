// How a match begins: afresh, or as the continuation of another.

import { ABANDONED } from "../games/record";
import { type GameId, rulesFor } from "../games/registry";
import type { Options } from "../games/rules";
import type { Language } from "../language";
import { ok, type Result } from "../refusal";
import { other, Seat } from "../sides";
import { type Actor, type Change, change } from "./change";
import { freshClock, stopClock } from "./clock";
import {
  type ClockSetting,
  type Match,
  NO_SCORE,
  type Occupant,
  type Score,
  scoreAfter,
  seatToMove,
} from "./match";
import type { MatchKind } from "./policy";
import { openRound, type RoundStart, roundAfter } from "./round";

export interface NewMatch extends Omit<RoundStart, "number"> {
  readonly id: string;
  readonly kind?: MatchKind;
  readonly game: GameId;
  readonly options: Options;
  readonly host: Occupant;
  readonly clock: ClockSetting | null;
  readonly invited?: Occupant;
  readonly carried?: Score;
  readonly language?: Language;
}

export function createMatch(plan: NewMatch, now: number): Result<Match> {
  const opened = openRound(rulesFor(plan), { ...plan, number: 1 });
  if (!opened.ok) return opened;
  const round = opened.value;
  const { carried = NO_SCORE, invited = null } = plan;
  return ok({
    id: plan.id,
    kind: plan.kind,
    game: plan.game,
    options: plan.options,
    seats: [plan.host, null],
    turn: round.moves.length,
    score: scoreAfter(carried, round),
    round,
    offer: null,
    clock: plan.clock && freshClock(plan.clock),
    guestMoves: 0,
    firstRound: null,
    barred: [],
    // A browser that holds both seats of one match is its own friend.
    invited: invited?.player === plan.host.player ? null : invited,
    carried,
    continuedAs: null,
    language: plan.language,
    createdAt: now,
    changedAt: now,
  });
}

export const FIRST_MOVERS = ["host", "guest", "random"] as const;
export type FirstMover = (typeof FIRST_MOVERS)[number];

/** `toss` is a random number from 0 up to 1. */
export function firstSeatOf(first: FirstMover, toss: number): Seat {
  if (first === "random") return toss < 0.5 ? Seat.Host : Seat.Guest;
  return first === "host" ? Seat.Host : Seat.Guest;
}

/** Endings that a lost seat brings about by itself. */
const UNMEANT = ["timeout", ABANDONED];

/**
 * A new match from the latest round's position, whose host plays on as `seat`. Its other seat is
 * free: no one's place is handed out. A seated player brings the score, and if the round was
 * really finished, goes on to the next.
 */
export function continuationOf(
  match: Match,
  seat: Seat,
  isSeated: boolean,
): Omit<NewMatch, "id" | "host"> {
  const { game, options, score, clock } = match;
  const { outcome } = match.round;
  const goesOn = isSeated && outcome && !UNMEANT.includes(outcome.reason);
  const round = goesOn ? roundAfter(rulesFor(match), match.round) : match.round;
  // A round that is played on must not count yet.
  const pending = scoreAfter(NO_SCORE, round);
  const winsOf = (winner: Seat) => score.wins[winner] - pending.wins[winner];
  const wins = [winsOf(seat), winsOf(other(seat))] as const;
  return {
    game,
    options,
    firstSeat: round.firstSeat === seat ? Seat.Host : Seat.Guest,
    firstMark: round.firstMark,
    start: round.start,
    moves: round.moves,
    clock: clock?.setting ?? null,
    carried: isSeated ? { wins, draws: score.draws - pending.draws } : NO_SCORE,
  };
}

/** The old match points to the new, and its clock stands still, until someone plays on in it. */
export function pointTo({ match, seat, now }: Actor, continuedAs: string): Result<Change> {
  const { clock, round } = match;
  // Days are whole for each move, so none are taken off.
  const charged = clock && "seconds" in clock.setting ? seatToMove(round) : null;
  const continued = { ...match, continuedAs, clock: clock && stopClock(clock, charged, now) };
  return ok(change(continued, { type: "continued", by: seat }));
}
