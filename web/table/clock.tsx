import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "#core/match/match";
import { type Snapshot, timeLeft } from "../connection/session";
import { formatTime, TENTHS_BELOW_MS } from "../ui/time";

export const LOW_BELOW_MS = 20_000;

/** Drawn again only when its face changes. */
export function Clock({ match, seat }: { match: Snapshot; seat: Seat }) {
  const [, setDraws] = useState(0);
  const left = timeLeft(match, seat) ?? 0;
  const isRunning = match.clock?.running === seat;
  useLayoutEffect(() => {
    if (!isRunning || left === 0) return;
    const unit = left <= TENTHS_BELOW_MS ? 100 : 1000;
    const timer = setTimeout(() => setDraws((draws) => draws + 1), left % unit || unit);
    return () => clearTimeout(timer);
  });
  if (!match.clock) return null;
  return (
    <span
      class="clock"
      role="timer"
      data-running={isRunning || undefined}
      data-low={left < LOW_BELOW_MS || undefined}
    >
      {formatTime(left, "days" in match.clock)}
    </span>
  );
}
