// Piskvork's .psq, the format of Gomocup: a header, a line for each move, and then perhaps two
// names, an error code and a line with the rule.

import { type Cell, makeCell } from "../cell";
import { type Draft, type Fault, unsupported } from "../format";
import { parseName } from "../record";
import { caro } from "./game";
import { cellFromTop, draftsUnder, ruleLikeGomocupCaro } from "./gomoku";

const HEADER = /^\ufeff?Piskvorky (\d{1,3})x(\d{1,3})\b/im;
/** Column and row from 1 at the top left, and the time taken. */
const MOVE = /^(\d+) *, *(\d+)( *, *-?\d+)?$/;
const STATUS = /^-?\d+(?:,([a-z].*))?$/i;
const NUMBERS = /^[\d\s,-]+$/;

export function readPsq(text: string): Iterable<Draft[] | Fault> | null {
  const first = text.search(HEADER);
  return first < 0 ? null : readGames(text.slice(first));
}

function* readGames(text: string): Iterable<Draft[] | Fault> {
  let lines: string[] = [];
  for (const [untrimmed] of text.matchAll(/\S[^\r\n]*/g)) {
    if (lines.length > 0 && HEADER.test(untrimmed)) {
      yield readGame(lines);
      lines = [];
    }
    lines.push(untrimmed.trimEnd());
  }
  yield readGame(lines);
}

function readGame([header = "", ...lines]: readonly string[]): Draft[] | Fault {
  const [, width, height] = HEADER.exec(header) ?? [];
  if (width !== height) return unsupported("size", `${width}x${height}`);
  const size = Number(width);
  if (!caro.allowed.size.includes(size)) return unsupported("size", size);

  const footerAt = lines.findIndex((line) => !MOVE.test(line));
  const moves = footerAt < 0 ? lines : lines.slice(0, footerAt);
  const { names, rule, flaw } = readFooter(lines.slice(moves.length));
  const [first, second] = [parseName(names[0]), parseName(names[1])];
  const cellOf = (move: string): Cell | null => {
    const [, column, row] = MOVE.exec(move) ?? [];
    return cellFromTop(size, Number(column) - 1, Number(row) - 1);
  };
  const ownRule = /^caro/i.test(rule) ? ruleLikeGomocupCaro(size, moves.map(cellOf)) : rule;
  if (ownRule === null) return unsupported("rule", rule);
  return draftsUnder(ownRule, size, {
    start: null,
    moves: moves.map((text) => ({ text })),
    // The header ends with which of the two players began.
    names: /, ?1$/.test(header) ? [second, first] : [first, second],
    date: null,
    round: null,
    result: null,
    flaw,
    // A last line with no time, where the first has one, was cut short.
    isOpenEnded: footerAt < 0 && hasTime(moves[0]) && !hasTime(moves.at(-1)),
    translate(move) {
      const cell = cellOf(move);
      return cell === null ? { problem: "illegal-move" } : makeCell(cell);
    },
  });
}

const hasTime = (move = "") => MOVE.exec(move)?.[3] !== undefined;

function readFooter(lines: readonly string[]): { names: string[]; rule: string; flaw?: Fault } {
  const names: string[] = [];
  let rule = "";
  for (const [index, line] of lines.entries()) {
    const status = STATUS.exec(line);
    const isName = index < 2 && index === names.length && !NUMBERS.test(line);
    if (status) rule = status[1] ?? rule;
    else if (isName) names.push(line);
    else return { names, rule, flaw: { problem: "syntax", move: line } };
  }
  // Names come in pairs, so one alone is more likely a damaged move.
  if (names.length === 1) return { names: [], rule, flaw: { problem: "syntax", move: names[0] } };
  return { names, rule };
}
