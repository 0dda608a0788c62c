// A review's address holds the whole game after its #, so it needs no storage and can be passed on.

import type { Side } from "#core/games/rules";
import type { Mark } from "#core/match/match";
import type { GameRecord } from "#core/records/record";
import { REVIEW_PATH } from "../paths";

export interface Subject {
  readonly record: GameRecord;
  /** The mark that side 0 wears. */
  readonly firstMark: Mark;
  /** The reader's own, if they played. */
  readonly side: Side | null;
  /** The page to go back to. */
  readonly from: string;
}

export const OPTION_PREFIX = "o.";
export const DRAW = "draw";

export function makeReviewPath({ record, firstMark, side, from }: Subject): string {
  const { game, options, start, moves, names, date, round, result } = record;
  const fields = Object.entries({
    game,
    ...Object.fromEntries(
      Object.entries(options).map(([name, value]) => [OPTION_PREFIX + name, value]),
    ),
    first: names[0],
    second: names[1],
    date,
    round,
    winner: result && (result.winner ?? DRAW),
    reason: result?.reason,
    mark: firstMark || null,
    side,
    from,
    start,
    moves: moves.join(" "),
  });
  const given = fields.flatMap(([name, value]) =>
    (value ?? "") === "" ? [] : [[name, `${value}`]],
  );
  return `${REVIEW_PATH}#${new URLSearchParams(given)}`;
}
