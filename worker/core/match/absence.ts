// Times when a player is away. They are kept as dates, and a deadline is worked out around them,
// so a clock is right however late its match has heard of one.

export interface Absence {
  readonly from: number;
  readonly until: number;
}

export interface Away {
  /** In order, and apart. */
  readonly absences: readonly Absence[];
  /** When they last changed, so that late news never replaces newer. */
  readonly asOf: number;
}

export const NEVER_AWAY: Away = { absences: [], asOf: 0 };

export const awayUntil = (away: Pick<Away, "absences"> | undefined, now: number): number | null =>
  away?.absences.find(({ from, until }) => from <= now && now < until)?.until ?? null;

export const timeAway = (absences: readonly Absence[], start: number, end: number): number =>
  absences.reduce(
    (sum, { from, until }) => sum + Math.max(Math.min(until, end) - Math.max(from, start), 0),
    0,
  );

/** When `ms` have passed since `start`, not counting time away. */
export const timeAfter = (absences: readonly Absence[], start: number, ms: number): number =>
  absences.reduce(
    (end, { from, until }) => (from < end ? end + Math.max(until - Math.max(from, start), 0) : end),
    start + ms,
  );
