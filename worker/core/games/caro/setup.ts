// Caro has no given start, so a position is opened by finding moves that reach it.

import { type Cell, cellsOf, distance } from "../cell";
import { CaroBoard, MARK_LETTERS, type Run } from "./board";
import type { CaroOptions } from "./game";

/** An order in which the sides could have taken turns, with no win before the last move. */
export function movesLeadingTo(target: CaroBoard, options: CaroOptions): Cell[] | null {
  const marked = cellsOf(options.size).filter((cell) => target.letterAt(cell));
  const lead = 2 * marked.filter((cell) => target.letterAt(cell) === "x").length - marked.length;
  if (lead !== target.side || target.winner === target.side) return null;

  const boardWith = (cells: readonly Cell[]) => {
    const placement = new Map(cells.map((cell) => [cell, target.letterAt(cell)]));
    return new CaroBoard(options.size, options.rule, { placement, side: 0, rest: [] });
  };
  const without = (cell: Cell) => marked.filter((other) => other !== cell);
  const runs = target.runs();
  const win = runs.find(({ verdict }) => verdict === "wins");
  const last = win && cellsIn(win).find((cell) => boardWith(without(cell)).winner === null);
  if (win && last === undefined) return null;

  // Marks in a run go last, so that whatever keeps it from winning is there before them.
  const inRuns = new Set(runs.flatMap(cellsIn));
  const earlier = (last === undefined ? marked : without(last)).toSorted(
    (a, b) => Number(inRuns.has(a)) - Number(inRuns.has(b)),
  );
  const moves = alternate(boardWith([]), earlier, target);
  return moves && last !== undefined ? [...moves, last] : moves;
}

function cellsIn({ first, last }: Run): Cell[] {
  const steps = distance(first, last);
  return Array.from({ length: steps + 1 }, (_, step) => first + (step * (last - first)) / steps);
}

/** Each side in turn plays the first of its cells that does not win. */
function alternate(board: CaroBoard, cells: readonly Cell[], target: CaroBoard): Cell[] | null {
  const waiting = MARK_LETTERS.map((mark) =>
    cells.filter((cell) => target.letterAt(cell) === mark),
  );
  const isQuiet = (cell: Cell) => {
    board.make(cell);
    const { winner } = board;
    board.unmake(cell);
    return winner === null;
  };
  const moves: Cell[] = [];
  while (moves.length < cells.length) {
    const own = waiting[board.side] ?? [];
    const cell = own.find(isQuiet);
    if (cell === undefined) return null;
    own.splice(own.indexOf(cell), 1);
    board.make(cell);
    moves.push(cell);
  }
  return moves;
}
