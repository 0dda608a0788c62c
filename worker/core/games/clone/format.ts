// PGN as Ataxx programs write it: Black moves first, and there is always a FEN.

import { distance, parseCells } from "../cell";
import type { Clues, FileFormat, MoveProblem } from "../format";
import { type CloneBoard, PIECE_LETTERS, sourceOf, targetOf } from "./board";
import { ATAXX, type CloneOptions, cloneMechanics } from "./game";

/** For a game that gives no size, the likeliest first. */
const SIZES = [10, 7, 8, 9];

function guess({ tags, variant, position }: Clues): CloneOptions[] {
  if (!/^(|ataxx|clone)$/.test(variant)) return [];
  if (position && !variant && !/^[\dxo/-]+$/.test(position.placement)) return [];
  const isAtaxx = variant === "ataxx";
  const size = position?.size ?? numberIn(tags.get("size")) ?? (isAtaxx ? ATAXX.size : undefined);
  const reach = numberIn(tags.get("reach")) ?? (isAtaxx ? ATAXX.reach : undefined);
  return (size === undefined ? SIZES : [size]).flatMap((size) => {
    const likely = size === ATAXX.size ? [ATAXX.reach] : [2, 1];
    return (reach === undefined ? likely : [reach]).map((reach) => ({ size, reach }));
  });
}

const numberIn = (text = "") => (/^\d+$/.test(text) ? Number(text) : undefined);

/** A bare board with no counters is how other games are copied too, unless it is Clone's start. */
function isLastResort({ tags, position }: Clues): boolean {
  if (tags.size > 0 || !position || position.fields.length > 1) return false;
  return !/^x\d+o(\/\d+)+\/o\d+x$/.test(position.placement);
}

/** Some programs write a copy with its source, as they do a jump. */
function findMove(text: string, legal: Int32Array, board: CloneBoard): number | MoveProblem {
  const isCells = /^(?:[a-t][1-9]\d?[-x]?)?[a-t][1-9]\d?$/i.test(text);
  const [target, source] = isCells ? parseCells(text.toLowerCase()).reverse() : [];
  if (target === undefined) return "unreadable-move";
  const isLongCopy =
    source !== undefined &&
    distance(source, target) === 1 &&
    board.letterAt(source) === PIECE_LETTERS[board.side];
  const from = isLongCopy ? 0 : (source ?? 0);
  return (
    legal.find((move) => targetOf(move) === target && sourceOf(move) === from) ?? "illegal-move"
  );
}

export const cloneFormat: FileFormat<CloneOptions, CloneBoard> = {
  mechanics: cloneMechanics,
  findMove,
  pgn: {
    players: ["Black", "White"],
    guess,
    isLastResort,
    tagsOf: ({ size, reach }) => [
      ["Variant", size === ATAXX.size && reach === ATAXX.reach ? "ataxx" : "clone"],
      ["Size", String(size)],
      ["Reach", String(reach)],
      ["SetUp", "1"],
      ["FEN", cloneMechanics({ size, reach }).usualStart],
    ],
  },
};
