import type { Seat } from "./match";

export const FIRST_MOVERS = ["host", "guest", "random"] as const;
export type FirstMover = (typeof FIRST_MOVERS)[number];

/** `toss` is a random number from 0 up to 1. */
export function firstSeatOf(first: FirstMover, toss: number): Seat {
  if (first === "random") return toss < 0.5 ? 0 : 1;
  return first === "host" ? 0 : 1;
}
