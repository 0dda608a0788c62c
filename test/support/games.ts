import { type Board, MAX_MOVES } from "#core/games/mechanics";
import type { Game, GameState, Options, Rules } from "#core/games/rules";
import { ok } from "#core/refusal";
import games from "../fixtures/games.json" with { type: "json" };

export const words = (text: string) => text.split(" ").filter(Boolean);

/** The state after moves that must all be legal. */
export function stateAfter(rules: Rules, moves: string, start?: string | null): GameState {
  const first = start ? rules.parseStart(start) : ok(rules.usualStart);
  if (!first.ok) throw new Error(first.error.message);
  return words(moves).reduce((state, move) => playLegal(rules, state, move), first.value);
}

export function playLegal(rules: Rules, state: GameState, move: string): GameState {
  const next = rules.play(state, move);
  if (!next) throw new Error(`${move} was refused in ${state.position}`);
  return next;
}

/** The number of move sequences of this length, with the last ply counted in bulk. */
export function perft(
  board: Board,
  depth: number,
  list = new Int32Array(depth * MAX_MOVES),
  start = 0,
): number {
  const end = board.generate(list, start);
  if (depth === 1) return end - start;
  let nodes = 0;
  for (let index = start; index < end; index++) {
    const move = list[index] as number;
    board.make(move);
    nodes += perft(board, depth - 1, list, end);
    board.unmake(move);
  }
  return nodes;
}

/** A known game under the default options, played from the usual start to a win. */
export const wholeGame = (id: string) =>
  games.find(
    ({ game, name, outcome }) => game === id && name.includes("whole") && outcome?.winner !== null,
  );

/** The shortest known game that is played to a win, under any options. */
export const briefGame = (id: string) =>
  games
    .filter(
      ({ game, name, outcome }) =>
        game === id && name.includes("whole") && outcome?.winner !== null,
    )
    .reduce((shortest, each) => (each.moves.length < shortest.moves.length ? each : shortest));

/** Every way to choose among a game's allowed options. */
export const everyChoice = (allowed: Game["allowed"]) =>
  Object.entries(allowed)
    .reduce<Options[]>(
      (chosen, [name, values]) =>
        chosen.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
      [{}],
    )
    // An opening is the same on any board.
    .filter(({ opening, size }) => opening !== "swap2" || size === 15);
