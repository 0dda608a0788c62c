import type { MatchObject } from "./objects/match-object";
import type { PlayerObject } from "./objects/player-object";

/** The bindings of wrangler.toml. */
export interface Env {
  readonly MATCHES: DurableObjectNamespace<MatchObject>;
  readonly PLAYERS: DurableObjectNamespace<PlayerObject>;
  readonly NEW_MATCH_LIMIT: RateLimit;
}
