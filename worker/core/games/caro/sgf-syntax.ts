// The syntax of SGF, FF[4]. It keeps no tree and does not recurse, so nesting costs nothing.

import { cleanName } from "#core/text";
import type { Fault } from "../format";

export type Property = readonly [name: string, value: string];

export interface SgfGame {
  /** Those of the main line, in order. One with several values is here once for each. */
  readonly properties: readonly Property[];
  /** The first thing that was wrong. No property after it is kept. */
  readonly flaw?: Fault;
}

const GAME_START = /\(\s*;/g;
const TOKEN = /\s*([A-Za-z]+|\S)/y;

export const isSgf = (text: string): boolean => /^\(\s*;/.test(text);

export function* parseSgf(text: string): Iterable<SgfGame> {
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

export const makeProperty = ([name, value]: Property): string =>
  `${name}[${cleanName(value).replace(/[\]\\]/g, "\\$&")}]`;
