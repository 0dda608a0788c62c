import type { GameId } from "../games/registry";
import type { Options, Rules } from "../games/rules";
import type { Language } from "../language";
import { ok, type Result } from "../refusal";
import { freshClock } from "./clock";
import {
  type ClockSetting,
  type Match,
  NO_SCORE,
  type Occupant,
  type Score,
  scoreAfter,
} from "./match";
import { type Opening, openRound } from "./round";

export interface NewMatch extends Omit<Opening, "number"> {
  readonly id: string;
  readonly game: GameId;
  readonly options: Options;
  readonly host: Occupant;
  readonly clock: ClockSetting | null;
  readonly invited?: Occupant;
  readonly carried?: Score;
  readonly language?: Language;
}

export function createMatch(rules: Rules, plan: NewMatch, now: number): Result<Match> {
  const opened = openRound(rules, { ...plan, number: 1 });
  if (!opened.ok) return opened;
  const round = opened.value;
  const { carried = NO_SCORE, invited = null } = plan;
  return ok({
    id: plan.id,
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
