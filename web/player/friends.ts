// The reader's past opponents, as the server lists them.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Friend } from "#core/player/friends";
import { other } from "#core/sides";
import { jsonSlot } from "../browser/storage";
import { fetchView, postBlock, request } from "../session/api";
import type { ErrorCode } from "../ui/error-message";
import { refreshMatches } from "./matches";

const kept = jsonSlot<readonly Friend[]>("localStorage", "friends.v1");
const found = kept.read();

export const myFriends = signal<readonly Friend[]>(Array.isArray(found) ? found : []);
/** Whether they have been read since the page opened, or else why not. */
export const friendsState = signal<"unread" | "read" | ErrorCode>("unread");

function adoptFriends(friends: readonly Friend[]): void {
  myFriends.value = friends;
  friendsState.value = "read";
  kept.write(friends.length > 0 ? friends : null);
}

/** Says whether it worked. */
export async function refreshFriends(): Promise<boolean> {
  const answer = await request<{ friends: Friend[] }>("GET", "/api/me/friends?optional");
  if (answer.ok) adoptFriends(answer.value.friends);
  else friendsState.value = answer.error;
  return answer.ok;
}

export function useFriends(): readonly Friend[] {
  useEffect(() => void refreshFriends(), []);
  return myFriends.value;
}

/** Returns any error. */
export async function setBlocked(id: string, blocked: boolean): Promise<ErrorCode | null> {
  const answer = await postBlock(id, blocked);
  if (!answer.ok) return answer.error;
  await refreshMatches();
  await refreshFriends();
  return null;
}

/** Empty until it is known. */
export function useOpponentName(matchId: string | undefined): string {
  const [name, setName] = useState("");
  useEffect(() => {
    setName("");
    if (!matchId) return;
    void fetchView(matchId).then((answer) => {
      if (answer.ok && answer.value.you !== null)
        setName(answer.value.seats[other(answer.value.you)]?.name ?? "");
    });
  }, [matchId]);
  return name;
}
