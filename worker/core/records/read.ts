// From a file's text to its games: each way to read a game is tried, until one replays.

import { badFile, badGame, type Draft, type Fault, unsupported } from "../games/format";
import type { GameRecord } from "../games/record";
import { FORMATS, GAMES, type GameId } from "../games/registry";
import { ok, type Result } from "../refusal";
import { isBinary } from "./binary";
import { isPgn, type PgnGame, parsePgn } from "./pgn/games";
import { cluesOf, draftOf } from "./pgn/tags";
import { type Failure, replay } from "./replay";
import { STEPS, WorkLimit } from "./work";

/** A refused game may be sound if it is taken for another, which is then there to be offered. */
export type ReadGame = Result<GameRecord> & { readonly otherwise?: GameRecord };

interface Reading {
  readonly game: GameId;
  readonly draft: Draft;
}

interface Misfit extends Fault {
  readonly otherwise?: GameRecord;
}

const GAME_IDS = Object.keys(FORMATS) as GameId[];

/** After this many sound plies, a bad move is a typo and not a sign of another game. */
const PLIES_TO_BE_SURE = 3;

/** One item for each game in a file, read only when it is asked for. Files may share one `work`. */
export function* readGames(text: string, work = new WorkLimit(text.length)): Iterable<ReadGame> {
  let number = 0;
  for (const readings of readingsIn(text)) {
    work.spend(STEPS.game);
    const read = "problem" in readings ? readings : firstThatFits(readings, work);
    number++;
    if (work.isExceeded) return yield badGame(number, { problem: "too-much-work" });
    yield "problem" in read ? refusalOf(number, read) : ok(read);
  }
  if (number === 0) yield badFile(text.trim() ? "unrecognised" : "empty");
}

/** Every game, or the refusal of the first that is bad. */
export function readWholeFile(text: string): Result<GameRecord[]> {
  const records: GameRecord[] = [];
  for (const read of readGames(text)) {
    if (!read.ok) return { ok: false, error: read.error };
    records.push(read.value);
  }
  return ok(records);
}

function refusalOf(number: number, { otherwise, ...fault }: Misfit): ReadGame {
  if (!otherwise) return badGame(number, fault);
  const tags = tagsNaming(otherwise).map(([name, value]) => `[${name} "${value}"]`);
  const detail = `If this is no typo, put ${tags.join(" ")} before the moves.`;
  return { ...badGame(number, { detail, ...fault }), otherwise };
}

/** For each game in the text, the ways in which it might be read. */
function* readingsIn(text: string): Iterable<Iterable<Reading> | Fault> {
  if (isBinary(text)) return;
  for (const game of GAME_IDS) {
    const games = FORMATS[game].native?.read(text);
    if (games) return yield* readingsAs(game, games);
  }
  if (isPgn(text)) for (const pgn of parsePgn(text)) yield readingsOfPgn(pgn);
  else for (const game of GAME_IDS) yield* readingsAs(game, FORMATS[game].readLinks?.(text) ?? []);
}

function* readingsAs(game: GameId, games: Iterable<readonly Draft[] | Fault>) {
  for (const drafts of games) {
    yield "problem" in drafts ? drafts : drafts.map((draft) => ({ game, draft }));
  }
}

function readingsOfPgn(pgn: PgnGame): Iterable<Reading> | Fault {
  const clues = cluesOf(pgn);
  const priority = (game: GameId) => FORMATS[game].pgn.priority?.(clues) ?? 0;
  const guesses = [...GAME_IDS]
    .sort((a, b) => priority(b) - priority(a))
    .flatMap((game) => FORMATS[game].pgn.guess(clues).map((options) => ({ game, options })));
  if (guesses.length === 0) {
    return clues.variant
      ? unsupported("variant", pgn.tags.get("variant") ?? "")
      : { problem: "position" };
  }
  // Nearly always the first fits, so the rest are made only if they are needed.
  return (function* () {
    for (const { game, options } of guesses) {
      const dialect = FORMATS[game].pgn;
      const plain = draftOf(pgn, dialect, options);
      for (const draft of dialect.notations?.(plain, clues) ?? [plain]) yield { game, draft };
    }
  })();
}

/** If none fits, the fault of the reading that got furthest. */
function firstThatFits(readings: Iterable<Reading>, work: WorkLimit): GameRecord | Misfit {
  let furthest: Failure = { fault: { problem: "unrecognised" }, progress: -Infinity };
  /** What the game has shown itself to be, and where it then went wrong. */
  let sure: (Failure & { readonly variant: string }) | undefined;
  for (const { game, draft } of readings) {
    if (work.isExceeded) break;
    const replayed = checkOptions(game, draft) ?? replay(FORMATS[game], draft, work);
    const variant = variantOf({ game, options: draft.options });
    const rival = sure?.variant === variant ? undefined : sure;
    if (!("fault" in replayed)) {
      const record = { game, ...detailsOf({ game, draft }), ...replayed };
      const likelier = draft.isOnlyOffered ? furthest : rival;
      return likelier ? { ...likelier.fault, otherwise: record } : record;
    }
    if (draft.isOnlyOffered || meritOf(replayed) <= meritOf(furthest)) continue;
    furthest = replayed;
    if (!rival && replayed.progress >= PLIES_TO_BE_SURE) sure = { ...replayed, variant };
  }
  return furthest.fault;
}

function detailsOf({ game, draft: { options, names, date, round, event, firstMark } }: Reading) {
  const isWorn = firstMark && FORMATS[game].mechanics(options).marks !== "by-side";
  return { options, names, date, round, event, firstMark: isWorn ? firstMark : undefined };
}

type Choice = Pick<GameRecord, "game" | "options">;

const tagsNaming = ({ game, options }: Choice) => FORMATS[game].pgn.tagsOf?.(options) ?? [];

/** The game as PGN's Variant tag would name it. */
const variantOf = (choice: Choice): string =>
  tagsNaming(choice).find(([name]) => name === "Variant")?.[1] ?? choice.game;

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
