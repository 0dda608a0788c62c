// SGF's brackets and properties. Nothing here recurses, so nesting costs nothing.

import { cleanChat } from "#core/text";
import type { Fault } from "../format";

export type Property = readonly [name: string, value: string];

/** Our own property: a choice in the opening, which places no stone. */
export const CHOICE = "SW";

export const isMove = ([name]: Property) => name === "B" || name === "W" || name === CHOICE;

/** The properties of a node. One with several values is here once for each. */
export type SgfNode = readonly Property[];

export interface SgfGame {
  /** Its nodes, and the brackets round each branch. */
  readonly items: readonly (SgfNode | "(" | ")")[];
  /** The first thing that was wrong. Nothing after it is kept. */
  readonly flaw?: Fault;
}

/** At the start of the text, or of a line after a heading or a forum's mark. */
const FIRST_GAME = /^\s*\(\s*;|(?:^|[\r\n])[ \t]*(?:\[\w+\])?\(\s?;\s?[A-Z]{1,2}\[/;
const GAME_START = /\(\s*;/g;
const TOKEN = /\s*([A-Za-z]+|\S)/y;
const MOVE = /\b[BW]\[/;
/** A comment that lacks its own bracket is closed by that of the next move. */
const ENDS_IN_MOVE = /;\s?[BW]\[[a-t]{2}$/;

export const isSgf = (text: string): boolean => FIRST_GAME.test(text);

/** Text between games is passed over, unless it has moves that a stray bracket has cut off. */
export function* parseSgf(text: string): Iterable<SgfGame> {
  const gameFrom = (from: number) => {
    GAME_START.lastIndex = from;
    return GAME_START.exec(text)?.index ?? text.length;
  };
  for (let at = gameFrom(text.search(FIRST_GAME)); at < text.length; ) {
    const { items, flaw, end } = parseTree(text, at);
    at = gameFrom(end);
    const move = text.slice(end, at).trim();
    yield { items, flaw: flaw ?? (MOVE.test(move) ? { problem: "after-end", move } : undefined) };
  }
}

function parseTree(text: string, from: number): SgfGame & { end: number } {
  const items: SgfGame["items"][number][] = [];
  let node: Property[] = [];
  let flaw: Fault | undefined;
  let depth = 0;
  let name = "";
  let awaitsValue = false;
  let at = from;
  do {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text)?.[1];
    const valueEnd = token === "[" ? endOfValue(text, TOKEN.lastIndex) : 0;
    if (!token || valueEnd < 0) {
      return { items, flaw: flaw ?? { problem: "truncated" }, end: text.length };
    }
    at = TOKEN.lastIndex;

    if (token === "[") {
      if (!name) flaw ??= { problem: "syntax", move: text.slice(at - 1, valueEnd + 1) };
      const value = text.slice(at, valueEnd);
      if (name === "C" && ENDS_IN_MOVE.test(value)) {
        flaw ??= { problem: "unclosed-comment", move: `C[${value}` };
      }
      if (!flaw) node.push([name, unescaped(value)]);
      awaitsValue = false;
      at = valueEnd + 1;
      continue;
    }
    if (awaitsValue) flaw ??= { problem: "syntax", move: name };
    // Old versions allowed lower-case letters in a name, which do not count.
    name = token.replace(/[^A-Z]/g, "");
    awaitsValue = name !== "";
    if (token === "(" || token === ")" || token === ";") {
      // A bracket begins a node too, for programs that leave the semicolon out.
      node = [];
      if (token !== ";") depth += token === "(" ? 1 : -1;
      if (token !== ";" && !flaw) items.push(token);
      if (!flaw) items.push(node);
    } else if (!name) flaw ??= { problem: "syntax", move: token };
  } while (depth > 0);
  return { items, flaw, end: at };
}

function endOfValue(text: string, from: number): number {
  for (let at = from; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (text[at] === "]") return at;
  }
  return -1;
}

/** A backslash before a line break joins the lines. */
const unescaped = (value: string): string =>
  value
    .replace(/\r\n?/g, "\n")
    .replace(/\\(?:\n|(.))/gs, "$1")
    .replaceAll("\t", " ")
    .trim();

export const makeProperty = ([name, value]: Property): string =>
  `${name}[${cleanChat(value).replace(/[\]\\]/g, "\\$&")}]`;
