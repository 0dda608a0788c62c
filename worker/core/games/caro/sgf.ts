// Gomoku in SGF, FF[4]. Side 0 is read as whichever colour begins, and written as Black.

import { cleanName } from "#core/text";
import { type Cell, cellAt, fileName, fileOf, makeCell, parseCells, rankOf } from "../cell";
import { type Draft, type Fault, unsupported } from "../format";
import { makePlacement } from "../position";
import {
  ABANDONED,
  APPLICATION,
  type GameRecord,
  parseDate,
  parseName,
  parseRound,
  type RecordedResult,
} from "../record";
import { MARK_LETTERS } from "./board";
import { caro } from "./game";
import { cellFromTop, draftsUnder } from "./gomoku";

type Property = readonly [name: string, value: string];

interface SgfGame {
  /** Those of the main line, in order. One with several values is here once for each. */
  readonly properties: readonly Property[];
  /** The first thing that was wrong. No property after it is kept. */
  readonly flaw?: Fault;
}

type Info = ReadonlyMap<string, string>;
/** The colour on each cell that was set up. */
type Stones = ReadonlyMap<Cell, string>;

const GO = "1";
const GOMOKU = "4";
const GO_RULES = /^(japanese|chinese|korean|aga|goe|ing|nz|new zealand|tromp)/i;

export const isSgf = (text: string): boolean => /^\(\s*;/.test(text);

export function* readSgf(text: string): Iterable<Draft[] | Fault> {
  for (const game of parseSgf(text)) yield readGame(game);
}

function readGame({ properties, flaw }: SgfGame): Draft[] | Fault {
  const info: Info = new Map([...properties].reverse());
  const size = sizeOf(info);
  if (typeof size !== "number") return size;
  const stones = setUp(properties, size);
  if (!stones) return { problem: "setup" };

  const moves = properties.filter(isMove).map(([colour, point]) => `${colour}[${point}]`);
  const colours = coloursBySide(stones, moves[0]?.charAt(0) ?? info.get("PL"));
  const rule = info.get("RU") ?? "";
  return draftsUnder(GO_RULES.test(rule) ? "" : rule, size, {
    start: stones.size > 0 ? positionOf(stones, size, colours) : null,
    moves,
    names: [parseName(info.get(`P${colours[0]}`)), parseName(info.get(`P${colours[1]}`))],
    date: parseDate(info.get("DT")),
    round: parseRound(info.get("RO")),
    result: parseResult(info.get("RE") ?? "", colours),
    flaw,
    translate(move, side) {
      if (move.charAt(0) !== colours[side]) return { problem: "out-of-turn" };
      const cell = parsePoint(move.slice(2, -1), size);
      return cell === null ? { problem: "illegal-move" } : makeCell(cell);
    },
  });
}

const isMove = ([name]: Property) => name === "B" || name === "W";

function sizeOf(info: Info): number | Fault {
  const game = info.get("GM") ?? GO;
  if (game !== GO && game !== GOMOKU) return unsupported("game", `GM[${game}]`);
  const written = info.get("SZ") ?? (info.get("GM") === GO ? "19" : "15");
  const size = Number(/^(\d+)(:\1)?$/.exec(written)?.[1]);
  if (game === GO && isGo(info)) return unsupported("game", "Go");
  return caro.allowed.size.includes(size) ? size : unsupported("size", written);
}

/** Gomoku is often saved by Go editors, so it takes a Go board and one more sign to make it Go. */
function isGo(info: Info): boolean {
  const hasSign =
    Number(info.get("KM")) > 0 ||
    Number(info.get("HA")) > 1 ||
    GO_RULES.test(info.get("RU") ?? "") ||
    /^[BW]\+\d+\.\d/.test(info.get("RE") ?? "");
  return hasSign && ["9", "13", "19"].includes(info.get("SZ") ?? "19");
}

function parsePoint(point: string, size: number): Cell | null {
  const indexAt = (at: number) => point.charCodeAt(at) - "a".charCodeAt(0);
  return point.length === 2 ? cellFromTop(size, indexAt(0), indexAt(1)) : null;
}

/** Null if stones are added after a move, taken away, or put off the board or on one another. */
function setUp(properties: readonly Property[], size: number): Stones | null {
  const stones = new Map<Cell, string>();
  let hasMoved = false;
  for (const property of properties) {
    hasMoved ||= isMove(property);
    const [name, value] = property;
    if (!/^A[BWE]$/.test(name) || !value) continue;
    const cells = hasMoved || name === "AE" ? [] : cellsIn(value, size);
    if (cells.length === 0 || cells.some((cell) => stones.has(cell))) return null;
    for (const cell of cells) stones.set(cell, name.charAt(1));
  }
  return stones;
}

/** A point, or a rectangle given by two corners. */
function cellsIn(value: string, size: number): Cell[] {
  const [from = "", to = from] = value.split(":", 2);
  const [topLeft, bottomRight] = [parsePoint(from, size), parsePoint(to, size)];
  if (topLeft === null || bottomRight === null) return [];
  const cells: Cell[] = [];
  for (let rank = rankOf(bottomRight); rank <= rankOf(topLeft); rank++) {
    for (let file = fileOf(topLeft); file <= fileOf(bottomRight); file++) {
      cells.push(cellAt(file, rank));
    }
  }
  return cells;
}

/** The colour with more stones began. With as many of each, it is the one to move. */
function coloursBySide(stones: Stones, toMove = "B"): string {
  const whiteLead =
    2 * [...stones.values()].filter((colour) => colour === "W").length - stones.size;
  return whiteLead > 0 || (whiteLead === 0 && toMove === "W") ? "WB" : "BW";
}

function positionOf(stones: Stones, size: number, colours: string): string {
  const letterAt = (cell: Cell) => MARK_LETTERS[colours.indexOf(stones.get(cell) ?? "-")] ?? "";
  return `${makePlacement(size, letterAt)} ${MARK_LETTERS[stones.size % 2]}`;
}

function parseResult(text: string, colours: string): RecordedResult | null {
  // A draw that the board does not show can only have been agreed.
  if (/^(0|draw)$/i.test(text)) return { winner: null, reason: "agreement" };
  if (/^void$/i.test(text)) return { winner: null, reason: ABANDONED };
  const [, colour, way] = /^([BW])\+([RT])?/.exec(text.toUpperCase()) ?? [];
  if (!colour) return null;
  const reason = way === "R" ? "resignation" : way === "T" ? "timeout" : null;
  return { winner: colour === colours[0] ? 0 : 1, reason };
}

// The syntax. It keeps no tree and does not recurse, so nesting costs nothing.

const GAME_START = /\(\s*;/g;
const TOKEN = /\s*([A-Za-z]+|\S)/y;

function* parseSgf(text: string): Iterable<SgfGame> {
  for (let at = 0; at < text.length; ) {
    const { properties, flaw, end } = parseTree(text, at);
    GAME_START.lastIndex = end;
    at = GAME_START.exec(text)?.index ?? text.length;
    const move = text.slice(end, at).trim();
    yield { properties, flaw: flaw ?? (move ? { problem: "after-end", move } : undefined) };
  }
}

/** The main line takes the first branch each time, so it is all that comes before the first `)`. */
function parseTree(text: string, from: number): SgfGame & { end: number } {
  const properties: Property[] = [];
  let flaw: Fault | undefined;
  let isMainLine = true;
  let depth = 0;
  let name = "";
  let awaitsValue = false;
  let at = from;
  do {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.[1];
    const valueEnd = token === "[" ? endOfValue(text, TOKEN.lastIndex) : 0;
    if (!token || valueEnd < 0) {
      return { properties, flaw: flaw ?? { problem: "truncated" }, end: text.length };
    }
    at = TOKEN.lastIndex;

    if (token === "[") {
      if (!name) flaw ??= { problem: "syntax", move: text.slice(at - 1, valueEnd + 1) };
      if (isMainLine && !flaw) properties.push([name, unescaped(text.slice(at, valueEnd))]);
      awaitsValue = false;
      at = valueEnd + 1;
      continue;
    }
    if (awaitsValue) flaw ??= { problem: "syntax", move: name };
    // Old versions allowed lower-case letters in a name, which do not count.
    name = token.replace(/[^A-Z]/g, "");
    awaitsValue = name !== "";
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (token !== ";" && !name) flaw ??= { problem: "syntax", move: token };
    if (token === ")") isMainLine = false;
  } while (depth > 0);
  return { properties, flaw, end: at };
}

function endOfValue(text: string, from: number): number {
  for (let at = from; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (text[at] === "]") return at;
  }
  return -1;
}

/** A backslash before a line break joins the lines; any other break is a space. */
const unescaped = (value: string): string =>
  value
    .replace(/\r\n?/g, "\n")
    .replace(/\\(?:\n|(.))/gs, "$1")
    .replace(/[\n\t]/g, " ")
    .trim();

// Writing.

const MOVES_IN_LINE = 12;
const WAYS_TO_WIN: Readonly<Record<string, string>> = { resignation: "R", timeout: "T" };

const colourOf = (ply: number) => (ply % 2 === 0 ? "B" : "W");

export function writeSgf({ options, moves, names, date, round, result }: GameRecord): string {
  const size = Number(options.size);
  const root = Object.entries({
    FF: "4",
    GM: "4",
    CA: "UTF-8",
    AP: `${APPLICATION}:1`,
    SZ: String(size),
    RU: String(options.rule),
    PB: names[0],
    PW: names[1],
    DT: date ?? "",
    RO: String(round ?? ""),
    RE: result ? makeResult(result) : "",
  }).filter(([, value]) => value);

  const nodes = moves.flatMap(parseCells).map((cell, ply) => {
    // Rows are lettered as files are, from the top.
    const point = fileName(fileOf(cell)) + fileName(size - 1 - rankOf(cell));
    return `${ply % MOVES_IN_LINE === 0 ? "\n" : ""};${colourOf(ply)}[${point}]`;
  });
  return `(;${root.map(makeProperty).join("")}${nodes.join("")})\n`;
}

function makeResult({ winner, reason }: RecordedResult): string {
  if (winner === null) return reason === ABANDONED ? "Void" : "0";
  return `${colourOf(winner)}+${WAYS_TO_WIN[reason ?? ""] ?? ""}`;
}

const makeProperty = ([name, value]: Property): string =>
  `${name}[${cleanName(value).replace(/[\]\\]/g, "\\$&")}]`;
