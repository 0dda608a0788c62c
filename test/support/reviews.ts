// Games, and their reviews as the page makes them.

import { GAMES } from "#core/games/registry";
import { EVALUATORS, type GameSoFar } from "../../scripts/engines";
import {
  type Appraisals,
  isLosingMove,
  nodesForEach,
  turningPointsOf,
} from "../../web/analysis/judgement";
import type { Level } from "../../web/engine/levels";
import { Searcher } from "../../web/engine/searcher";
import { playLegal } from "./games";

type Setting = Pick<GameSoFar, "game" | "options">;

/** The game must have ended on the board. `nodes` is for each position. */
export function appraisalsOf(
  { game, options, start, moves }: GameSoFar,
  nodes = nodesForEach(moves.length),
): Appraisals {
  const searcher = new Searcher(EVALUATORS[game], options, start);
  return [...moves.keys()]
    .reverse()
    .map((ply) => searcher.follow(moves.slice(0, ply)).appraise(moves[ply], { nodes }))
    .reverse();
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
export function marksInUnevenGame(setting: Setting, seed: number, nodes?: number) {
  const { moves, winner } = unevenGame(setting, seed);
  if (winner === null) return null;
  const appraisals = appraisalsOf({ ...setting, start: null, moves }, nodes);
  const points = turningPointsOf(appraisals);
  const losers = points.filter((ply) => ply % 2 !== winner);
  return {
    winner: points.length - losers.length,
    loser: losers.length,
    hasLosingMove: losers.some((ply) => isLosingMove(appraisals[ply])),
  };
}
