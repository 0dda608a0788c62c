import type { GameId } from "../games/registry";
import type { Options, Rules } from "../games/rules";
import { ok, type Result } from "../refusal";
import { type Match, type Occupant, type Seat, scoreAfter } from "./match";
import { openRound } from "./round";

export interface NewMatch {
  readonly id: string;
  readonly game: GameId;
  readonly options: Options;
  readonly host: Occupant;
  readonly firstSeat: Seat;
  readonly start: string | null;
  readonly moves: readonly string[];
}

export function createMatch(rules: Rules, plan: NewMatch, now: number): Result<Match> {
  const opened = openRound(rules, plan.firstSeat, plan.start, plan.moves);
  if (!opened.ok) return opened;
  const round = opened.value;
  return ok({
    id: plan.id,
    game: plan.game,
    options: plan.options,
    seats: [plan.host, null],
    turn: round.moves.length,
    score: scoreAfter({ wins: [0, 0], draws: 0 }, round.outcome),
    round,
    createdAt: now,
    changedAt: now,
  });
}
