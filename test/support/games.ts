import { MAX_MOVES } from "#core/games/mechanics";
import games from "../fixtures/games.json" with { type: "json" };

export const words = (text) => text.split(" ").filter(Boolean);

/** The state after moves that must all be legal. */
export function stateAfter(rules, moves, start?) {
  let state = start ? rules.parseStart(start).value : rules.usualStart;
  for (const move of words(moves)) {
    state = rules.play(state, move);
    if (!state) throw new Error(`${move} was refused`);
  }
  return state;
}

/** The number of move sequences of this length, with the last ply counted in bulk. */
export function perft(board, depth, list = new Int32Array(depth * MAX_MOVES), start = 0) {
  const end = board.generate(list, start);
  if (depth === 1) return end - start;
  let nodes = 0;
  for (let index = start; index < end; index++) {
    board.make(list[index]);
    nodes += perft(board, depth - 1, list, end);
    board.unmake(list[index]);
  }
  return nodes;
}

/** A known game under the default options, played from the usual start to a win. */
export const wholeGame = (id) =>
  games.find(
    ({ game, name, outcome }) => game === id && name.includes("whole") && outcome.winner !== null,
  );

/** The shortest known game that is played to a win, under any options. */
export const briefGame = (id) =>
  games
    .filter(
      ({ game, name, outcome }) => game === id && name.includes("whole") && outcome.winner !== null,
    )
    .reduce((shortest, each) => (each.moves.length < shortest.moves.length ? each : shortest));

/** Every way to choose among a game's allowed options. */
export const everyChoice = (allowed) =>
  Object.entries(allowed).reduce(
    (chosen, [name, values]) =>
      chosen.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
    [{}],
  );
