import { caroEngine } from "#core/games/caro/game";
import { cellAt, makeCell, parseCells } from "#core/games/cell";
import { boardOf } from "#core/games/engine";
import { Thinker } from "../../web/bots/thinker";
import { brain } from "../../web/games/caro/brain/brain";
import { seeded } from "./random";

export const thinkerAfter = (options, moves) => new Thinker(brain, options, null).follow(moves);

export function boardAfter(options, moves) {
  const engine = caroEngine(options);
  const board = boardOf(engine, engine.usualStart);
  for (const cell of parseCells(moves.join(" "))) board.make(cell);
  return board;
}

/** So many different cells, at random from the middle `span` files and ranks. */
export function scattered(size, count, seed, span = 7) {
  const random = seeded(seed);
  const nearMiddle = () => ((size - span) >> 1) + random.below(span);
  const moves = new Set();
  while (moves.size < count) moves.add(makeCell(cellAt(nearMiddle(), nearMiddle())));
  return [...moves];
}

/** The moves of a whole game that a thinker plays against itself, from a random opening. */
export function selfPlay(thinker, options, level, nodes, seed) {
  const moves = scattered(options.size, 4, seed);
  const board = boardAfter(options, moves);
  while (board.winner === null && !board.isFull()) {
    const move = thinker.follow(moves).choose(level, { nodes }, seed * 1000 + moves.length);
    board.make(parseCells(move)[0]);
    moves.push(move);
  }
  return moves;
}
