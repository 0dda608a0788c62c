// The reader's past opponents, as the server lists them.

import { signal } from "@preact/signals";
import type { Friend } from "#core/player/friends";
import { jsonSlot } from "../browser/storage";
import { request } from "../session/api";
import type { ErrorCode } from "../ui/error-message";
import { myMatches, refreshMatches } from "./matches";

const kept = jsonSlot<readonly Friend[]>("localStorage", "friends.v1");
const found = kept.read();

export const myFriends = signal<readonly Friend[]>(Array.isArray(found) ? found : []);
/** Whether they have been read since the page opened, or else why not. */
export const friendsState = signal<"unread" | "read" | ErrorCode>("unread");

export function adoptFriends(friends: readonly Friend[]): void {
  myFriends.value = friends;
  friendsState.value = "read";
  kept.write(friends.length > 0 ? friends : null);
}

/** Call once the matches have been read. Says whether it worked. */
export async function refreshFriends(): Promise<boolean> {
  if (!myMatches.value.some(({ joined }) => joined)) {
    adoptFriends([]);
    return true;
  }
  const answer = await request<{ friends: Friend[] }>("GET", "/api/me/friends");
  if (answer.ok) adoptFriends(answer.value.friends);
  else friendsState.value = answer.error;
  return answer.ok;
}

/** `id` is that of any match with them, or of an invitation from them. Returns any error. */
export async function setBlocked(id: string, blocked: boolean): Promise<ErrorCode | null> {
  const answer = await request("POST", `/api/me/friends/${id}`, { blocked });
  if (!answer.ok) return answer.error;
  await refreshMatches();
  await refreshFriends();
  return null;
}
