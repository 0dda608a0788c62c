// Seeded games, and what their reviews say of each marked move.

import { GAMES } from "#core/games/registry";
import { EVALUATORS, type GameSoFar } from "../../scripts/engines";
import type { Level } from "../../web/engine/levels";
import { Searcher } from "../../web/engine/searcher";
import { playLegal, stateAfter } from "./games";
import { reviewOf } from "./reviews";

type Setting = Omit<GameSoFar, "moves">;

/** Beginners, uneven friends and fair players. */
const PAIRINGS: readonly (readonly [Level, Level])[] = [
  [1, 2],
  [3, 1],
  [2, 2],
  [2, 4],
  [3, 3],
];

const MOST_PLIES = 200;

function seededGame({ game, options, start }: Setting, seed: number) {
  const rules = GAMES[game].rules(options);
  const searcher = new Searcher(EVALUATORS[game], options, start);
  const plies = [];
  const moves: string[] = [];
  let state = stateAfter(rules, "", start);
  while (!rules.outcome(state) && moves.length < MOST_PLIES) {
    const level = PAIRINGS[seed % PAIRINGS.length]?.[state.side] ?? 1;
    const move = searcher.follow(moves).choose(level, {}, 1000 * seed + moves.length);
    plies.push({ state, move });
    moves.push(move);
    state = playLegal(rules, state, move);
  }
  return { plies, moves };
}

/** `nodes` is for a check, and by default what the page gives. */
export async function markedMovesOf(setting: Setting, seed: number, nodes?: number) {
  const { plies, moves } = seededGame(setting, seed);
  const { remarks } = await reviewOf({ ...setting, moves }, nodes);
  return plies.flatMap((played, at) =>
    remarks.filter(({ ply }) => ply === at).map((remark) => ({ ...played, ...remark })),
  );
}
