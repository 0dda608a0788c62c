// A result in PGN. `1-0` is a win for side 0, whatever its colour.

import type { PgnDialect, Tag } from "#core/games/format";
import { ABANDONED, type RecordedResult } from "#core/games/record";
import type { Side } from "#core/sides";
import type { PgnGame } from "./games";

/** Reasons that any game can have, and the word that shows each in a Reason or Termination tag. */
const WINS = { resignation: /\bresign/i, timeout: /\btime(out)?\b/i };
const DRAWS = { agreement: /\bagree/i, timeout: WINS.timeout, "move-limit": /\bmove-limit/i };

/** The standard allows a Termination tag only a few values. */
const TERMINATIONS: Readonly<Record<string, string>> = {
  timeout: "time forfeit",
  "move-limit": "adjudication",
  [ABANDONED]: "abandoned",
};

export function makeMarker(result: RecordedResult | null): string {
  if (!result || result.reason === ABANDONED) return "*";
  return result.winner === null ? "1/2-1/2" : result.winner === 0 ? "1-0" : "0-1";
}

export function reasonTags(result: RecordedResult | null): Tag[] {
  if (!result?.reason) return [];
  return [
    ["Termination", TERMINATIONS[result.reason] ?? "normal"],
    ["Reason", result.reason],
  ];
}

export function parseResult({ tags, marker }: PgnGame, dialect: PgnDialect): RecordedResult | null {
  const words = tags.get("reason") ?? tags.get("termination") ?? "";
  const winner = winnerIn(marker && marker !== "*" ? marker : (tags.get("result") ?? ""));
  if (winner === undefined) {
    return words.toLowerCase() === ABANDONED ? { winner: null, reason: ABANDONED } : null;
  }
  const known = Object.entries(winner === null ? DRAWS : WINS).find(([, sign]) => sign.test(words));
  const claim = winner === null ? dialect.claims?.find((reason) => words.includes(reason)) : null;
  return { winner, reason: known?.[0] ?? claim ?? null };
}

/** Null for a draw, and undefined where the text gives no result. */
function winnerIn(marker: string): Side | null | undefined {
  if (marker === "1-0") return 0;
  if (marker === "0-1") return 1;
  return /^(1\/2|½)/.test(marker) ? null : undefined;
}
