import type { GameId } from "#core/games/registry";
import type { Options } from "#core/games/rules";
import type { Evaluator } from "../engine/evaluator";
import { Searcher } from "../engine/searcher";
import { evaluator as caro } from "./caro/engine/evaluator";
import { evaluator as chess } from "./chess/engine/evaluator";
import { evaluator as clone } from "./clone/engine/evaluator";

/** Apart from the views, since the computer runs where there is no page. */
export const EVALUATORS: Readonly<Record<GameId, Evaluator>> = { clone, chess, caro };

/** A round as far as it has gone. Its start must be sound. */
export interface GameSoFar {
  readonly game: GameId;
  readonly options: Options;
  readonly start: string | null;
  readonly moves: readonly string[];
}

/** Each holds a few megabytes. */
const MOST_KEPT = 3;

const kept = new Map<string, Searcher>();

/** A searcher after those moves. Each `user` has its own, so none gains by another's search. */
export function searcherAt(
  { game, options, start, moves }: GameSoFar,
  user: string | number,
): Searcher {
  const key = JSON.stringify([game, options, start, user]);
  const searcher = kept.get(key) ?? new Searcher(EVALUATORS[game], options, start);
  kept.delete(key);
  kept.set(key, searcher);
  for (const stale of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(stale);
  return searcher.follow(moves);
}
