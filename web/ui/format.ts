// Times and scores, as the reader's language writes them.

import type { ClockSetting, Score } from "#core/match/match";
import type { Seat } from "#core/sides";
import { language, t } from "../locales";

export const TENTHS_BELOW_MS = 10_000;

const inUnit = (unit: string, amount: number) =>
  Math.floor(amount).toLocaleString(language.value, {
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

/** A draw is half a point each. */
export function pointsOf({ wins, draws }: Score, seat: Seat): string {
  const whole = wins[seat] + Math.floor(draws / 2);
  return draws % 2 === 0 ? String(whole) : `${whole || ""}½`;
}
