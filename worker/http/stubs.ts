// Calls from the Worker to its objects. Every one of them is safe to repeat.

import { NO_SUCH_MATCH, type Refused } from "#core/refusal";
import type { Env, Stub } from "../objects/bindings";
import type { MatchObject } from "../objects/match/object";
import type { PlayerObject } from "../objects/player/object";
import { hashToken, isToken, randomToken } from "./tokens";

const MATCH_ID_LENGTH = 16;

export const newMatchId = (): string => randomToken(MATCH_ID_LENGTH);

/** The same for the same `seed`, which must hold something that strangers cannot know. */
export const matchIdFrom = async (seed: string): Promise<string> =>
  (await hashToken(`match ${seed}`)).slice(0, MATCH_ID_LENGTH);

export async function askMatch<Answer>(
  env: Env,
  id: string,
  ask: (match: Stub<MatchObject>) => Promise<Answer>,
): Promise<Answer | Refused> {
  if (!isToken(id, MATCH_ID_LENGTH)) return NO_SUCH_MATCH;
  return withOneRetry(() => ask(env.MATCHES.getByName(id)));
}

type AskPlayer<Answer> = (player: Stub<PlayerObject>, id: string) => Promise<Answer>;

export const askPlayer = <Answer>(env: Env, id: string, ask: AskPlayer<Answer>) =>
  withOneRetry(() => ask(env.PLAYERS.getByName(id), id));

export const askEachPlayer = <Answer>(env: Env, ids: readonly string[], ask: AskPlayer<Answer>) =>
  Promise.all(ids.map((id) => askPlayer(env, id, ask)));

/** A stub that has thrown stays broken, so `call` must take a fresh one. */
async function withOneRetry<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  try {
    return await call();
  } catch (error) {
    const { retryable, overloaded } = Object(error) as Record<string, unknown>;
    if (!retryable || overloaded) throw error;
    return call();
  }
}
