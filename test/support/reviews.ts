// Games, and their reviews as the page makes them.

import { GAMES } from "#core/games/registry";
import { EVALUATORS, EXPLAINERS, type GameSoFar } from "../../scripts/engines";
import {
  type AnalysedGame,
  Analyser,
  type Engines,
  type Findings,
} from "../../web/analysis/analyser";
import type { Effort } from "../../web/analysis/effort";
import type { Level } from "../../web/engine/levels";
import { Searcher } from "../../web/engine/searcher";
import { engineTasksOf } from "../../web/games/engine-tasks";
import { playLegal, stateAfter } from "./games";

type Setting = Pick<GameSoFar, "game" | "options">;

export function analysedGameOf({ game, options, start, moves }: GameSoFar): AnalysedGame {
  const rules = GAMES[game].rules(options);
  let state = stateAfter(rules, "", start);
  const states = moves.map((move) => {
    const before = state;
    state = playLegal(rules, state, move);
    return before;
  });
  if (!rules.outcome(state)) states.push(state);
  return { options, start, moves, states, setupPlies: 0 };
}

export const tasksOf = (game: GameSoFar["game"]) =>
  engineTasksOf(EVALUATORS[game], EXPLAINERS[game]);

/** Stands in for a pool of workers, and runs each job at once. */
export function poolOf(game: GameSoFar["game"]): Engines {
  const tasks = tasksOf(game);
  return { run: async (call) => call(tasks as never) };
}

/** Less effort than the page's, for speed. A turning point is checked with `nodes`. */
export const effortOf = (nodes: number): Effort => ({
  quick: nodes / 10,
  thorough: nodes / 2,
  check: nodes,
});

export async function reviewOf(game: GameSoFar, nodes?: number): Promise<Findings> {
  const effort = nodes ? effortOf(nodes) : undefined;
  const analyser = new Analyser(analysedGameOf(game), poolOf(game.game), () => {}, effort);
  await analyser.run();
  return analyser.findings;
}

/** Level 1 against level 4, to the end. Level 1 starts if the seed is even. */
function unevenGame({ game, options }: Setting, seed: number) {
  const rules = GAMES[game].rules(options);
  const player = (level: Level) => ({
    level,
    searcher: new Searcher(EVALUATORS[game], options, null),
  });
  const [weak, strong] = [player(1), player(4)];
  const moves: string[] = [];
  let state = rules.usualStart;
  while (!rules.outcome(state)) {
    const { level, searcher } = state.side === seed % 2 ? weak : strong;
    const move = searcher.follow(moves).choose(level, {}, 1000 * seed + moves.length);
    moves.push(move);
    state = playLegal(rules, state, move);
  }
  return { moves, winner: rules.outcome(state)?.winner ?? null };
}

/** How many turning points the review of such a game gives each player. Null if it is drawn. */
export async function marksInUnevenGame(setting: Setting, seed: number, nodes?: number) {
  const { moves, winner } = unevenGame(setting, seed);
  if (winner === null) return null;
  const { remarks } = await reviewOf({ ...setting, start: null, moves }, nodes);
  const points = remarks.filter(({ isTurningPoint }) => isTurningPoint);
  const losers = points.filter(({ ply }) => ply % 2 !== winner);
  return {
    winner: points.length - losers.length,
    loser: losers.length,
  };
}
