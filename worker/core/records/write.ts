import type { GameRecord } from "../games/record";
import { FORMATS } from "../games/registry";
import { PGN_FILE, writePgn } from "./pgn/write";

export interface GameFile {
  readonly text: string;
  /** With no dot. */
  readonly extension: string;
  readonly mediaType: string;
}

/** One round, or a series of one game. */
export function writeGames(records: readonly GameRecord[]): GameFile {
  const format = FORMATS[firstOf(records).game];
  const { extension, mediaType } = format.native ?? PGN_FILE;
  const texts = records.map((record) => format.native?.write(record) ?? writePgn(format, record));
  return { text: texts.join("\n"), extension, mediaType };
}

/** Such as `caro-lan-minh-2026-12-25-round-2.sgf`: safe in a header, and on any file system. */
export function fileNameOf(records: readonly GameRecord[]): string {
  const { game, names, date, round } = firstOf(records);
  const { extension } = FORMATS[game].native ?? PGN_FILE;
  const which = records.length > 1 ? "series" : round && `round ${round}`;
  const words = [game, ...names, date, which]
    .filter(Boolean)
    .join(" ")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    // The one Vietnamese letter that does not come apart into a Latin letter and marks.
    .replaceAll("đ", "d")
    .match(/[a-z\d]+/g);
  return `${words?.join("-")}.${extension}`;
}

function firstOf([first]: readonly GameRecord[]): GameRecord {
  if (!first) throw new Error("A file needs at least one game.");
  return first;
}
