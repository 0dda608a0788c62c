import { type BoardOptions, caroMechanics } from "#core/games/caro/game";
import { cellAt, makeCell, parseCells } from "#core/games/cell";
import { boardOf } from "#core/games/mechanics";
import type { Level } from "../../web/engine/levels";
import { Searcher } from "../../web/engine/searcher";
import { evaluator } from "../../web/games/caro/engine/evaluator";
import { seeded } from "./random";

export const searcherAfter = (options: BoardOptions, moves: readonly string[]) =>
  new Searcher(evaluator, options, null).follow(moves);

export function boardAfter(options: BoardOptions, moves: readonly string[]) {
  const mechanics = caroMechanics(options);
  const board = boardOf(mechanics, mechanics.usualStart);
  for (const cell of parseCells(moves.join(" "))) board.make(cell);
  return board;
}

/** So many different cells, at random from the middle `span` files and ranks. */
export function scattered(size: number, count: number, seed: number, span = 7) {
  const random = seeded(seed);
  const nearMiddle = () => ((size - span) >> 1) + random.below(span);
  const moves = new Set<string>();
  while (moves.size < count) moves.add(makeCell(cellAt(nearMiddle(), nearMiddle())));
  return [...moves];
}

/** The moves of a whole game that a searcher plays against itself, from a random opening. */
export function selfPlay(
  searcher: Searcher,
  options: BoardOptions,
  level: Level,
  nodes: number,
  seed: number,
) {
  const moves = scattered(options.size, 4, seed);
  const board = boardAfter(options, moves);
  while (board.winner === null && !board.isFull()) {
    const move = searcher.follow(moves).choose(level, { nodes }, seed * 1000 + moves.length);
    for (const cell of parseCells(move)) board.make(cell);
    moves.push(move);
  }
  return moves;
}
