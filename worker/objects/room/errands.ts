// What a room owes other objects: its players' lists, and its tournament's matches. All of it can be
// read from the room itself and is safe to repeat, so whatever a kill cuts short is done again.

import { LIMITS } from "#core/limits";
import { membershipOf } from "#core/room/members";
import type { Room } from "#core/room/room";
import type { ErrandsDone } from "#core/room/step";
import { matchesToMake } from "#core/room/tournament";
import { logFailure } from "../../log";
import type { Env } from "../bindings";

export const countErrands = (room: Room, now: number): number =>
  room.untold.length + matchesToMake(room, now).length + room.toCallOff.length;

/** As many as one request may. A match that is made says so itself, by its first report. */
export async function runErrands(env: Env, room: Room, now: number): Promise<ErrandsDone> {
  const toTell = room.untold.slice(0, LIMITS.matchesInBatch);
  const unmade = matchesToMake(room, now);
  const toMake = unmade.slice(0, LIMITS.matchesInBatch - toTell.length);
  const toCallOff = room.toCallOff
    .filter((id) => !unmade.some((plan) => plan.id === id))
    .slice(0, LIMITS.matchesInBatch - toTell.length - toMake.length);
  const [told, calledOff] = await Promise.all([
    thoseDone(toTell, (player) =>
      env.PLAYERS.getByName(player).hearOfRoom(membershipOf(room, player)),
    ),
    thoseDone(toCallOff, (id) => env.MATCHES.getByName(id).callOff()),
    thoseDone(toMake, (plan) => env.MATCHES.getByName(plan.id).create(plan)),
  ]);
  return { told, calledOff, revision: room.revision };
}

async function thoseDone<Item>(
  items: readonly Item[],
  run: (item: Item) => Promise<unknown>,
): Promise<Item[]> {
  const answers = await Promise.allSettled(items.map(run));
  for (const answer of answers)
    if (answer.status === "rejected") logFailure("errand-failed", answer.reason);
  return items.filter((_, at) => answers[at]?.status === "fulfilled");
}
