import { fileOf, parseCells, rankOf } from "../cell";
import type { Clues, FileFormat, MoveProblem } from "../format";
import { type CaroBoard, WINNING_RULES } from "./board";
import { type CaroOptions, caroMechanics } from "./game";
import { isPsq, readPsq } from "./psq";
import { readSgf } from "./read-sgf";
import { movesLeadingTo } from "./setup";
import { isSgf } from "./sgf-syntax";
import { writeSgf } from "./write-sgf";

/** A list of cells is taken to be on the first of these that holds them all. */
const SIZES = [12, 15, 19];
const LARGEST_SIZE = 20;

const cellOf = (text: string) =>
  /^[a-t][1-9]\d?$/i.test(text) ? parseCells(text.toLowerCase())[0] : undefined;

/** Nearly any list of cells is a game of Caro, so one with tags must say that it is. */
function guess({ tags, variant, position, moves }: Clues): CaroOptions[] {
  if (tags.size > 0 && !/^(caro|gomoku)$/.test(variant)) return [];
  if (position && (position.fields.length > 1 || !/^[\dxo/]+$/.test(position.placement))) return [];
  const size = position?.size ?? sizeHolding(moves);
  return WINNING_RULES.map((rule) => ({ size, rule }));
}

function sizeHolding(moves: readonly string[]): number {
  let furthest = 0;
  for (const move of moves) {
    const cell = cellOf(move);
    if (cell === undefined) break;
    furthest = Math.max(furthest, fileOf(cell), rankOf(cell));
  }
  return SIZES.find((size) => size > furthest) ?? LARGEST_SIZE;
}

function findMove(text: string, legal: Int32Array): number | MoveProblem {
  const cell = cellOf(text);
  if (cell === undefined) return "unreadable-move";
  return legal.includes(cell) ? cell : "illegal-move";
}

export const caroFormat: FileFormat<CaroOptions, CaroBoard> = {
  mechanics: caroMechanics,
  findMove,
  movesLeadingTo,
  pgn: { players: ["Black", "White"], guess },
  native: {
    extension: "sgf",
    mediaType: "application/x-go-sgf",
    read(text) {
      if (isSgf(text)) return readSgf(text);
      return isPsq(text) ? readPsq(text) : null;
    },
    write: writeSgf,
  },
};
