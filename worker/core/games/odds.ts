// Odds: a start that favours the weaker player.

import { SIDES, type Side } from "../sides";

export type OddsName =
  | "no-knight"
  | "no-queen"
  | "no-dragons"
  | "one-more"
  | "two-more"
  | "four-more"
  | "free-stone"
  | "two-stones";

/** The start of each, for the side that gets it. The smallest comes first. */
export type OddsStarts = Readonly<Partial<Record<OddsName, (side: Side) => string>>>;

export const namesOf = (odds: OddsStarts = {}) => Object.keys(odds) as OddsName[];

/** The odds that a position is the start of, and the side that gets them. */
export function oddsAt(odds: OddsStarts | undefined, position: string | null) {
  return namesOf(odds)
    .flatMap((name) => SIDES.map((side) => ({ name, side })))
    .find(({ name, side }) => odds?.[name]?.(side) === position);
}
