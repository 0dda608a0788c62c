// What happens to a match with no one acting.
import type { Rules } from "../games/rules";
import { other, seatWithSide } from "../sides";
import { endRound } from "./change";
import { DAY_MS, deadlineOf, mayRun } from "./clock";
import type { Match } from "./match";

export const DAYS_UNTIL_STALLED = 14;
const DAYS_TO_JOIN = 90;

/**
 * Ends a round whose time has run out, or starts a clock that is due. Whoever holds a match calls
 * this before and after each action. With nothing to do it returns the same object.
 */
export function passTime(
  rules: Rules,
  match: Match,
  now: number,
  areBothHere: () => boolean,
): Match {
  const { clock, round } = match;
  if (!clock) return match;

  const deadline = deadlineOf(match);
  if (deadline === null) {
    // A live clock waits for both, so that no one loses while asleep.
    const starts = mayRun(clock, match) && ("days" in clock.setting || areBothHere());
    return starts ? { ...match, clock: { ...clock, runningSince: now } } : match;
  }
  if (now < deadline) return match;

  const side = other(round.state.side);
  const winner = rules.couldWin(round.state, side) ? seatWithSide(round.firstSeat, side) : null;
  return endRound(match, { winner, reason: "timeout" }, deadline);
}

/** When an invitation that no one has ever joined is removed. Every other match is kept. */
export const expiryOf = ({ seats, barred, changedAt }: Match): number | null =>
  seats[1] || barred.length > 0 ? null : changedAt + DAYS_TO_JOIN * DAY_MS;

/** The seat to move has kept the other waiting so long that they may close the round. */
export const isStalled = (match: Match, now: number): boolean =>
  !match.round.outcome && now - match.changedAt >= DAYS_UNTIL_STALLED * DAY_MS;
