import { type Match, MOVES_TO_KEEP_SEAT, type Round } from "../core/match/match";
import { realMoves } from "../core/match/real-moves";
import { requireFormat } from "./tables";

/** Raise this, and migrate below, whenever the shape of anything that a match stores changes. */
export const MATCH_FORMAT = 2;

export interface StoredMatch {
  readonly match: Match;
  /** The players whose own objects are known to list this match. */
  readonly registered: readonly string[];
}

/** Format 1 is one untimed round. */
type MatchInFormat1 = Omit<
  Match,
  "round" | "offer" | "clock" | "guestMoves" | "firstRound" | "barred"
> & { readonly round: Omit<Round, "firstMark"> };

export function parseStoredMatch(format: number, data: string): StoredMatch {
  if (format !== 1) requireFormat("match", format, MATCH_FORMAT);
  const stored = JSON.parse(data);
  return format === 1 ? { ...stored, match: fromFormat1(stored.match) } : stored;
}

function fromFormat1(match: MatchInFormat1): Match {
  const guestMoves = realMoves(match.round).filter(({ seat }) => seat === 1).length;
  return {
    ...match,
    round: { ...match.round, firstMark: 0 },
    offer: null,
    clock: null,
    guestMoves: Math.min(guestMoves, MOVES_TO_KEEP_SEAT),
    firstRound: null,
    barred: [],
  };
}
