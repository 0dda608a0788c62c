// From a file's bytes to its games: each way to read a game is tried, until one replays.

import { badFile, badGame, type Draft, type Fault, unsupported } from "../games/format";
import type { GameRecord } from "../games/record";
import { FORMATS, GAMES, type GameId } from "../games/registry";
import { ok, type Result } from "../refusal";
import { cluesOf, draftOf, isPgn, type PgnGame, parsePgn } from "./pgn/read";
import { type Failure, replay } from "./replay";

export type { RecordProblem } from "../games/format";

interface Reading {
  readonly game: GameId;
  readonly draft: Draft;
}

const GAME_IDS = Object.keys(FORMATS) as GameId[];

/** One item for each game in a file, read only when it is asked for. */
export function* readGames(bytes: Uint8Array): Iterable<Result<GameRecord>> {
  const text = decode(bytes).trimStart();
  let number = 0;
  for (const readings of readingsIn(text)) {
    const read = "problem" in readings ? readings : firstThatFits(readings);
    number++;
    yield "problem" in read ? badGame(number, read) : ok(read);
  }
  if (number === 0) yield badFile(text ? "unrecognised" : "empty");
}

/** Every game, or the refusal of the first that is bad. */
export function readWholeFile(bytes: Uint8Array): Result<GameRecord[]> {
  const records: GameRecord[] = [];
  for (const read of readGames(bytes)) {
    if (!read.ok) return read;
    records.push(read.value);
  }
  return ok(records);
}

/** For each game in the text, the ways in which it might be read. */
function* readingsIn(text: string): Iterable<readonly Reading[] | Fault> {
  for (const game of GAME_IDS) {
    const games = FORMATS[game].native?.read(text);
    if (!games) continue;
    for (const drafts of games) {
      yield "problem" in drafts ? drafts : drafts.map((draft) => ({ game, draft }));
    }
    return;
  }
  if (isPgn(text)) for (const pgn of parsePgn(text)) yield readingsOfPgn(pgn);
}

function readingsOfPgn(pgn: PgnGame): readonly Reading[] | Fault {
  const clues = cluesOf(pgn);
  const lateness = (game: GameId) => (FORMATS[game].pgn.isLastResort?.(clues) ? 1 : 0);
  const readings = [...GAME_IDS]
    .sort((a, b) => lateness(a) - lateness(b))
    .flatMap((game) => {
      const dialect = FORMATS[game].pgn;
      const guesses = dialect.guess(clues);
      if (guesses.length === 0) return [];
      const draft = draftOf(pgn, dialect);
      return guesses.map((options) => ({ game, draft: { ...draft, options } }));
    });
  if (readings.length > 0) return readings;
  return clues.variant
    ? unsupported("variant", pgn.tags.get("variant") ?? "")
    : { problem: "position" };
}

/** If none fits, the fault of the reading that got furthest. */
function firstThatFits(readings: readonly Reading[]): GameRecord | Fault {
  let furthest: Failure = { fault: { problem: "unrecognised" }, progress: -Infinity };
  for (const { game, draft } of readings) {
    const replayed = checkOptions(game, draft) ?? replay(FORMATS[game], draft);
    if (!("fault" in replayed)) {
      const { options, names, date, round } = draft;
      return { game, options, names, date, round, ...replayed };
    }
    if (meritOf(replayed) > meritOf(furthest)) furthest = replayed;
  }
  return furthest.fault;
}

/** Of two readings that stop at one move, the better is that in which it is a move at all. */
const meritOf = ({ fault, progress }: Failure): number =>
  progress + (fault.problem === "unreadable-move" ? 0 : 0.5);

function checkOptions(game: GameId, { options }: Draft): Failure | null {
  for (const [option, value] of Object.entries(options)) {
    if (GAMES[game].allowed[option]?.includes(value)) continue;
    return { fault: unsupported(option, value), progress: -2 };
  }
  return null;
}

/** The text of a file in UTF-8 or UTF-16, with or without a byte order mark, or in Windows-1252. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Every format begins with an ASCII character, so half of it is zero in UTF-16.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no Š or ’.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
