// SGF writes the main line to its end before any variation, where a record has each variation
// beside the move that it replaces. A tree turns one order into the other.

import { cleanChat } from "#core/text";
import { type Annotation, CLOSE, OPEN } from "../annotations";
import type { Draft, DraftMove } from "../format";
import type { GameRecord } from "../record";
import { isMove, makeProperty, type Property, type SgfGame } from "./sgf-syntax";
import { isChoice } from "./swap2";

interface Branch {
  readonly parent: Branch | null;
  readonly ply: number;
  readonly stones: number;
  /** As the file or the record writes it. */
  readonly move: string;
  readonly comments: string[];
  readonly children: Branch[];
}

function grow(parent: Branch | null, move: string): Branch {
  const ply = parent ? parent.ply + 1 : 0;
  const stones = parent ? parent.stones + (isChoice(move) ? 0 : 1) : 0;
  const branch = { parent, ply, stones, move, comments: [], children: [] };
  parent?.children.push(branch);
  return branch;
}

/** In a variation no stones can be set up, so there they stand as moves that cannot be played. */
const isMoveOrSetup = (property: Property) => isMove(property) || /^A[BWE]$/.test(property[0]);

/** The main line takes the first branch each time, so it is all that comes before the first `)`. */
export function readTree({ items }: SgfGame): Pick<Draft, "moves" | "preamble"> {
  const root = grow(null, "");
  const forks: Branch[] = [];
  const mainLine: Branch[] = [];
  let isMainLine = true;
  let at = root;
  for (const item of items) {
    if (item === OPEN) forks.push(at);
    else if (item === CLOSE) {
      at = forks.pop() ?? root;
      isMainLine = false;
    } else {
      for (const [name, point] of item.filter(isMainLine ? isMove : isMoveOrSetup)) {
        at = grow(at, `${name}[${point}]`);
        if (isMainLine) mainLine.push(at);
      }
      for (const [name, text] of item) if (name === "C") at.comments.push(cleanChat(text));
    }
  }
  return { preamble: commentsOn(root), moves: mainLine.map(draftMoveOf) };
}

function draftMoveOf(branch: Branch, index: number, line: readonly Branch[]): DraftMove {
  const variations = rivalsOf(branch);
  // What goes on from the game's end has no move to replace, so it repeats the last one.
  if (index === line.length - 1 && branch.children.length > 0) {
    variations.push({ ...branch, parent: null, comments: [] });
  }
  return { text: branch.move, annotations: flatten(after(branch, variations)) };
}

const commentsOn = ({ comments }: Branch) =>
  comments.filter(Boolean).map((comment) => ({ comment }));

/** Only the first of a node's children has the others as its variations. */
const rivalsOf = (branch: Branch): Branch[] =>
  branch.parent?.children[0] === branch ? branch.parent.children.slice(1) : [];

const after = (branch: Branch, variations: readonly Branch[]): (Annotation | Branch)[] => [
  ...commentsOn(branch),
  ...variations.flatMap((variation) => [OPEN, variation, CLOSE]),
];

/** Puts each branch's move, and all that follows it, in its place. */
function flatten(items: (Annotation | Branch)[]): Annotation[] {
  const flat: Annotation[] = [];
  const ahead = items.reverse();
  for (let item = ahead.pop(); item !== undefined; item = ahead.pop()) {
    if (typeof item === "string" || !("children" in item)) flat.push(item);
    else {
      const line = [item.move, ...after(item, rivalsOf(item)), ...item.children.slice(0, 1)];
      for (const next of line.reverse()) ahead.push(next);
    }
  }
  return flat;
}

const MOVES_IN_LINE = 12;

/** All that follows the root's own properties. `propertyOf` takes a move and how many stones precede it. */
export function writeTree(
  record: GameRecord,
  propertyOf: (move: string, stones: number) => Property,
): string {
  let text = "";
  const ahead: (Branch | string)[] = [treeOf(record)];
  for (let item = ahead.pop(); item !== undefined; item = ahead.pop()) {
    if (typeof item === "string") {
      text += item;
      continue;
    }
    const { ply, stones, move, comments, children } = item;
    if (ply % MOVES_IN_LINE === 1) text += "\n";
    if (ply > 0) text += `;${makeProperty(propertyOf(move, stones - 1))}`;
    if (comments.length > 0) text += makeProperty(["C", comments.join("\n")]);
    for (const child of children.reverse()) {
      ahead.push(...(children.length > 1 ? [CLOSE, child, OPEN] : [child]));
    }
  }
  return text;
}

function treeOf({ moves, annotations }: GameRecord): Branch {
  const root = grow(null, "");
  const forks: Branch[] = [];
  let at = root;
  for (const item of ["", ...moves].flatMap((move, ply) => [move, ...(annotations?.[ply] ?? [])])) {
    if (item === OPEN) {
      forks.push(at);
      at = at.parent ?? root;
    } else if (item === CLOSE) at = forks.pop() ?? root;
    else if (typeof item === "string") at = item ? grow(at, item) : at;
    else if ("comment" in item) at.comments.push(item.comment);
  }
  return root;
}
