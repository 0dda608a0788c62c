// What a PGN game's tags say.

import type { Clues, Draft, PgnDialect } from "#core/games/format";
import { parseDate, parseName, parseRound } from "#core/games/record";
import type { PgnGame } from "./games";
import { parseResult } from "./result";
import { LONGEST_POSITION } from "./tokens";

const startOf = ({ tags, position }: PgnGame): string | null =>
  (position ?? tags.get("fen"))?.slice(0, LONGEST_POSITION) || null;

export function cluesOf(pgn: PgnGame): Clues {
  const { tags, moves } = pgn;
  const [placement, ...fields] = startOf(pgn)?.trim().split(/\s+/) ?? [];
  return {
    tags,
    variant: (tags.get("variant") ?? "").toLowerCase().replace(/[\s?_-]/g, ""),
    position: placement ? { size: placement.split("/").length, placement, fields } : null,
    moves,
  };
}

export function draftOf(pgn: PgnGame, dialect: PgnDialect): Omit<Draft, "options"> {
  const { tags, moves, marker, flaw } = pgn;
  const nameIn = (tag: string) => {
    const name = tags.get(tag.toLowerCase());
    return name === "?" ? "" : parseName(name);
  };
  return {
    start: startOf(pgn),
    moves,
    names: [nameIn(dialect.players[0]), nameIn(dialect.players[1])],
    date: parseDate(tags.get("date")) ?? parseDate(tags.get("utcdate")),
    round: parseRound(tags.get("round")),
    result: parseResult(pgn, dialect),
    flaw,
    // Whatever writes a Result tag also ends the moves with a result.
    isOpenEnded: marker === null && tags.has("result"),
  };
}
