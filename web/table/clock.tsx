import { useLayoutEffect, useState } from "preact/hooks";
import type { ClockSetting, Seat } from "../../worker/core/match/match";
import { type Snapshot, timeLeft } from "../connection/session";
import { language } from "../i18n/language";
import { t } from "../ui/words";

const TENTHS_BELOW_MS = 10_000;
const LOW_BELOW_MS = 20_000;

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

const inUnit = (unit: string, amount: number) =>
  Math.floor(amount).toLocaleString(language.peek(), {
    style: "unit",
    unit,
    unitDisplay: "narrow",
  });

/** Rounded up, so that it shows zero only when nothing is left. */
export function formatTime(ms: number, isInDays: boolean): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < TENTHS_BELOW_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  if (isInDays && seconds >= 3600) {
    const minutes = Math.ceil(seconds / 60);
    const hours = Math.ceil(minutes / 60);
    if (minutes < 24 * 60)
      return `${inUnit("hour", minutes / 60)} ${inUnit("minute", minutes % 60)}`;
    return inUnit("day", hours / 24) + (hours % 24 ? ` ${inUnit("hour", hours % 24)}` : "");
  }
  const digits = new Date(seconds * 1000).toISOString().slice(11, 19);
  return digits.replace(/^0(0:0?)?/, "");
}

export const describeClock = (setting: ClockSetting): string =>
  "days" in setting
    ? t("clock.days", setting.days)
    : t("clock.live", formatTime(setting.seconds * 1000, false), setting.increment);
