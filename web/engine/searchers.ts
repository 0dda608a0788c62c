import type { Options } from "#core/games/rules";
import type { Evaluator } from "./evaluator";
import { Searcher } from "./searcher";

/** A round up to its current position. `start` must be valid, or null for the usual start. */
export interface RoundSoFar {
  readonly options: Options;
  readonly start: string | null;
  readonly moves: readonly string[];
}

/** Few searchers are kept, since each holds several megabytes. */
const MAX_SEARCHERS = 3;

/**
 * Keeps one game's most recently used searchers. Each `user`, such as a level or the reader of a
 * review, has its own, so that none benefits from another's search.
 */
export class Searchers {
  private readonly kept = new Map<string, Searcher>();

  constructor(private readonly evaluator: Evaluator) {}

  at({ options, start, moves }: RoundSoFar, user: string | number): Searcher {
    const { kept } = this;
    const key = JSON.stringify([options, start, user]);
    const searcher = kept.get(key) ?? new Searcher(this.evaluator, options, start);
    kept.delete(key);
    kept.set(key, searcher);
    for (const stale of [...kept.keys()].slice(0, -MAX_SEARCHERS)) kept.delete(stale);
    return searcher.follow(moves);
  }
}
