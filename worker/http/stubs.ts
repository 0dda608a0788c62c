// Calls from the Worker to its objects. Every one of them is safe to repeat.

import { NO_SUCH_MATCH, NO_SUCH_ROOM, type Refused } from "#core/refusal";
import type { Env, Stub } from "../objects/bindings";
import type { MatchObject } from "../objects/match/object";
import type { PlayerObject } from "../objects/player/object";
import type { RoomObject } from "../objects/room/object";
import { isId } from "../tokens";

export async function askMatch<Answer>(
  env: Env,
  id: string,
  ask: (match: Stub<MatchObject>) => Promise<Answer>,
): Promise<Answer | Refused> {
  if (!isId(id)) return NO_SUCH_MATCH;
  return withOneRetry(() => ask(env.MATCHES.getByName(id)));
}

export async function askRoom<Answer>(
  env: Env,
  id: string,
  ask: (room: Stub<RoomObject>) => Promise<Answer>,
): Promise<Answer | Refused> {
  if (!isId(id)) return NO_SUCH_ROOM;
  return withOneRetry(() => ask(env.ROOMS.getByName(id)));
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
