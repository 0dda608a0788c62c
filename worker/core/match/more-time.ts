// Two ways to more time: the opponent gives some, or the player goes away.

import { LIMITS } from "../limits";
import { notAllowed, ok, type Result } from "../refusal";
import { other, seatDue, withSeat } from "../sides";
import type { Away } from "./absence";
import { type Actor, type Change, change, refuseIfOver, withRound } from "./change";
import { DAY_MS, LAG_MS } from "./clock";
import {
  type ClockSetting,
  isLiveClock,
  type Match,
  scoreBefore,
  seatOf,
  withOccupant,
} from "./match";
import type { ActionOf } from "./requests";
import { realMoves } from "./round";

export const giftMsOf = (setting: ClockSetting): number => (isLiveClock(setting) ? 15_000 : DAY_MS);

const mostMsOf = (setting: ClockSetting): number =>
  isLiveClock(setting) ? DAY_MS / 2 : 60 * DAY_MS;

export function giveTime(
  { rules, match, seat }: Actor,
  { ref }: ActionOf<"give-time">,
): Result<Change> {
  const { clock, gifts = [] } = match;
  const gift = ref === undefined ? [] : [`${seat}${ref}`];
  if (gift.some((given) => gifts.includes(given))) return ok(change(match));
  const refused = refuseIfOver(match);
  if (refused) return refused;
  if (!clock) return notAllowed("no-clock", "This match has no clock.");
  const to = other(seat);
  if (!match.seats[to]) return notAllowed("no-friend", "No one has joined this match.");

  const ms = giftMsOf(clock.setting);
  const total = clock.remainingMs[to] + ms;
  if (total > mostMsOf(clock.setting))
    return notAllowed("enough-time", "Their clock can hold no more.");
  // So that a takeback does not take it back.
  const movers = realMoves(rules, match.round);
  const history = clock.history.map((had, at) => (movers[at]?.seat === to ? had + ms : had));
  const given = {
    ...match,
    clock: { ...clock, remainingMs: withSeat(clock.remainingMs, to, total), history },
    gifts: [...gifts, ...gift].slice(-LIMITS.giftRefs),
  };
  return ok(change(given, { type: "time-given", by: seat }));
}

/** No client sends this. A player's own object does. */
export interface AwayNews {
  readonly player: string;
  readonly away: Away;
}

/** A loss on time that only came of hearing this late is undone. */
export function noteAway(match: Match, { player, away }: AwayNews, now: number): Change {
  const seat = seatOf(match, player);
  const knownAsOf = seat === null ? Infinity : (match.seats[seat]?.away?.asOf ?? 0);
  if (seat === null || away.asOf <= knownAsOf) return change(match);
  const told = withOccupant(match, seat, { away });
  const event = { type: "away", by: null } as const;

  const { round, clock, changedAt } = match;
  const hasLostOnTime =
    round.outcome?.reason === "timeout" && seatDue(round.firstSeat, round.state) === seat;
  const missed = away.absences.find(({ from, until }) => from < changedAt && changedAt < until);
  if (!hasLostOnTime || !missed || !clock || isLiveClock(clock.setting) || match.continuedAs) {
    return change(told, event);
  }
  const remainingMs = withSeat(clock.remainingMs, seat, changedAt - LAG_MS - missed.from);
  const unscored = {
    ...told,
    score: scoreBefore(match.score, round),
    clock: { ...clock, remainingMs, runningSince: missed.from },
  };
  return change(withRound(unscored, { ...round, outcome: null }, now), event, {
    type: "rewound",
    by: null,
  });
}
