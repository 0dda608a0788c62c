// PGN's export format.

import type { FileFormat, Tag } from "#core/games/format";
import { type Board, boardOf, type Mechanics, movesOf } from "#core/games/mechanics";
import {
  ABANDONED,
  APPLICATION,
  type GameRecord,
  moveNumberAfter,
  type RecordedResult,
} from "#core/games/record";
import { cleanName } from "#core/text";

export const PGN_FILE = { extension: "pgn", mediaType: "application/x-chess-pgn" } as const;

const LINE_LENGTH = 79;

export function writePgn(format: FileFormat, record: GameRecord): string {
  const moves = numberedMoves(format.mechanics(record.options), record);
  const tags = tagsOf(format, record).map(([name, value]) => `[${name} "${escaped(value)}"]\n`);
  return `${tags.join("")}\n${wrap([...moves, makeMarker(record.result)])}\n`;
}

function tagsOf({ pgn }: FileFormat, record: GameRecord): Tag[] {
  const { options, start, names, date, round, result } = record;
  const [year = "????", month = "??", day = "??"] = date?.split("-") ?? [];
  const tags = new Map([
    ["Event", APPLICATION],
    ["Site", "?"],
    ["Date", `${year}.${month}.${day}`],
    ["Round", String(round ?? "?")],
    [pgn.players[0], names[0] || "?"],
    [pgn.players[1], names[1] || "?"],
    ["Result", makeMarker(result)],
    ...(pgn.tagsOf?.(options) ?? []),
  ]);
  if (start !== null) tags.set("SetUp", "1").set("FEN", start);
  return [...tags, ...reasonTags(result)];
}

const escaped = (value: string) => cleanName(value).replace(/["\\]/g, "\\$&");

/** The standard allows a Termination tag only a few values. */
const TERMINATIONS: Readonly<Record<string, string>> = {
  timeout: "time forfeit",
  "move-limit": "adjudication",
  [ABANDONED]: "abandoned",
};

function makeMarker(result: RecordedResult | null): string {
  if (!result || result.reason === ABANDONED) return "*";
  return result.winner === null ? "1/2-1/2" : result.winner === 0 ? "1-0" : "0-1";
}

function reasonTags(result: RecordedResult | null): Tag[] {
  if (!result?.reason) return [];
  return [
    ["Termination", TERMINATIONS[result.reason] ?? "normal"],
    ["Reason", result.reason],
  ];
}

/** A number stays with its move, since some readers lose one that ends a line. */
function numberedMoves(mechanics: Mechanics<Board>, { start, moves }: GameRecord): string[] {
  const position = start ?? mechanics.usualStart;
  const board = boardOf(mechanics, position);
  const firstSide = board.side;
  return moves.map((move, ply) => {
    const text = playAndName(mechanics, board, move);
    const number = moveNumberAfter(position, firstSide, ply);
    if ((firstSide + ply) % 2 === 0) return `${number}. ${text}`;
    return ply === 0 ? `${number}... ${text}` : text;
  });
}

function playAndName(mechanics: Mechanics<Board>, board: Board, text: string): string {
  if (!mechanics.notation) return text;
  const move = movesOf(board).find((legal) => mechanics.makeMove(legal) === text);
  if (move === undefined) throw new Error(`Unplayable record: ${text} is not legal.`);
  const name = mechanics.notation(board, move);
  board.make(move);
  return name;
}

function wrap(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.length + word.length < LINE_LENGTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join("\n");
}
