import type { Options } from "#core/games/rules";
import type { Evaluator } from "./evaluator";
import { Searcher } from "./searcher";

/** A round as far as it has gone. Its start must be sound. */
export interface RoundSoFar {
  readonly options: Options;
  readonly start: string | null;
  readonly moves: readonly string[];
}

/** Each holds several megabytes. */
const MOST_KEPT = 3;

/** One game's latest searchers. Each user has its own, so none gains by another's search. */
export class Searchers {
  private readonly kept = new Map<string, Searcher>();

  constructor(private readonly evaluator: Evaluator) {}

  at({ options, start, moves }: RoundSoFar, user: string | number): Searcher {
    const { kept } = this;
    const key = JSON.stringify([options, start, user]);
    const searcher = kept.get(key) ?? new Searcher(this.evaluator, options, start);
    kept.delete(key);
    kept.set(key, searcher);
    for (const stale of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(stale);
    return searcher.follow(moves);
  }
}
