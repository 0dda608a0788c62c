import {
  type BySeat,
  type Match,
  MOVES_TO_KEEP_SEAT,
  NO_SCORE,
  type Round,
} from "#core/match/match";
import type { Notice } from "#core/match/notices";
import { realMoves } from "#core/match/real-moves";
import { parseStored, requireFormat } from "../tables";

/** Raise this, and migrate below, for any change of shape but a new optional field. */
export const MATCH_FORMAT = 2;

export interface StoredMatch {
  readonly match: Match;
  readonly mail: Mail;
}

/** What the players' own objects are to be told. */
export interface Mail {
  /** Rises with every change, so that a late report never replaces a newer one. */
  readonly revision: number;
  /** Both players were looking at the last change. */
  readonly isLive: boolean;
  readonly notices: BySeat<Notice | null>;
  /** Players who must be told that the match has left their list. */
  readonly dropped: readonly string[];
}

export const NO_MAIL: Mail = { revision: 0, isLive: false, notices: [null, null], dropped: [] };

/** Format 1 is one untimed round. */
type MatchInFormat1 = Pick<
  Match,
  "id" | "game" | "options" | "seats" | "turn" | "score" | "createdAt" | "changedAt"
> & { readonly round: Omit<Round, "firstMark"> };

export function parseStoredMatch(format: number, data: string): StoredMatch {
  if (format === 1) {
    return {
      match: fromFormat1(parseStored<{ match: MatchInFormat1 }>(data).match),
      mail: NO_MAIL,
    };
  }
  requireFormat("match", format, MATCH_FORMAT);
  return parseStored(data);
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
    invited: null,
    carried: NO_SCORE,
    continuedAs: null,
  };
}
