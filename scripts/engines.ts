// Every game's engine, for programs and tests. A page downloads only the one that it needs.

import type { GameId } from "#core/games/registry";
import type { Evaluator } from "../web/engine/evaluator";
import type { Searcher } from "../web/engine/searcher";
import { type RoundSoFar, Searchers } from "../web/engine/searchers";
import { evaluator as caro } from "../web/games/caro/engine/evaluator";
import { evaluator as chess } from "../web/games/chess/engine/evaluator";
import { evaluator as clone } from "../web/games/clone/engine/evaluator";

export const EVALUATORS: Readonly<Record<GameId, Evaluator>> = { clone, chess, caro };

export interface GameSoFar extends RoundSoFar {
  readonly game: GameId;
}

const searchers: { [Game in GameId]?: Searchers } = {};

export function searcherAt({ game, ...round }: GameSoFar, user: string | number): Searcher {
  searchers[game] ??= new Searchers(EVALUATORS[game]);
  return searchers[game].at(round, user);
}
