import type { GameId } from "#core/games/registry";
import type { Options } from "#core/games/rules";
import { BRAINS } from "../games/brains";
import { Thinker } from "./thinker";

/** A round as far as it has gone. Its start must be sound. */
export interface Line {
  readonly game: GameId;
  readonly options: Options;
  readonly start: string | null;
  readonly moves: readonly string[];
}

/** Each holds a few megabytes. */
const MOST_KEPT = 3;

const kept = new Map<string, Thinker>();

/** A thinker at the end of a line. Each `user` has its own, so none gains by another's search. */
export function thinkerAt({ game, options, start, moves }: Line, user: string | number): Thinker {
  const key = JSON.stringify([game, options, start, user]);
  const thinker = kept.get(key) ?? new Thinker(BRAINS[game], options, start);
  kept.delete(key);
  kept.set(key, thinker);
  for (const stale of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(stale);
  return thinker.follow(moves);
}
