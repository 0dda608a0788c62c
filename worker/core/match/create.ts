// How a match begins.

import { type GameId, rulesFor } from "../games/registry";
import type { Options } from "../games/rules";
import type { Language } from "../language";
import { notAllowed, ok, type Result } from "../refusal";
import { Seat } from "../sides";
import { freshClock } from "./clock";
import {
  type ClockSetting,
  type Match,
  NO_SCORE,
  type Occupant,
  type Odds,
  type Score,
  scoreAfter,
  type Tenure,
  type Venue,
} from "./match";
import type { MatchKind } from "./policy";
import { openRound, type RoundStart, startWith } from "./round";

export interface NewMatch extends Omit<RoundStart, "number"> {
  readonly id: string;
  readonly kind?: MatchKind;
  readonly game: GameId;
  readonly options: Options;
  readonly odds?: Odds;
  /** Every round begins from `start`, and not only the first. */
  readonly keepStart?: boolean;
  readonly room?: Venue;
  readonly host: Occupant;
  /** A tournament seats both players. */
  readonly guest?: Occupant;
  /** The seats that hear of their tournament from this match. */
  readonly alerted?: readonly Seat[];
  readonly clock: ClockSetting | null;
  /** What the host has left, if that is less than the clock's whole time. */
  readonly hostMs?: number;
  readonly invited?: Occupant;
  readonly invitedBy?: Tenure;
  readonly carried?: Score;
  readonly language?: Language;
}

export function createMatch(plan: NewMatch, now: number): Result<Match> {
  const rules = rulesFor(plan);
  const start = plan.start ?? startWith(rules, plan.odds, plan.firstSeat);
  const opened = openRound(rules, { ...plan, start, number: 1 });
  if (!opened.ok) return opened;
  const round = opened.value;
  if (plan.room && round.outcome)
    return notAllowed("over", "A match in a room cannot begin with a game that is over.");
  const { carried = NO_SCORE, invited = null } = plan;
  const clock = plan.clock && freshClock(plan.clock);
  return ok({
    id: plan.id,
    kind: plan.kind,
    game: plan.game,
    options: plan.options,
    odds: plan.odds,
    keptStart: (plan.keepStart && plan.start !== null && round.start) || undefined,
    room: plan.room,
    seats: [{ since: now, ...plan.host }, plan.guest ?? null],
    turn: round.moves.length,
    score: scoreAfter(carried, round),
    round,
    offer: null,
    clock: clock && {
      ...clock,
      remainingMs: [plan.hostMs ?? clock.remainingMs[0], clock.remainingMs[1]],
    },
    guestMoves: 0,
    firstRound: null,
    barred: [],
    // A browser that holds both seats of one match is its own friend.
    invited: invited?.player === plan.host.player ? null : invited,
    invitedBy: plan.invitedBy,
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
