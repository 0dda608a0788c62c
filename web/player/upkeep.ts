// Keeping what a page shows of the reader up to date.

import { useEffect } from "preact/hooks";
import { onWake } from "../browser/wake";
import { outboxes } from "../session/outbox";
import { refreshFriends } from "./friends";
import { listError, myList, refreshMatches } from "./matches";
import { renewPush } from "./notifications";
import { refreshProfile } from "./profile";
import { refreshRooms } from "./rooms";

/** Seldom, since every reading counts against the site's daily requests. */
const REFRESH_EVERY_MS = 5 * 60_000;
/** Turning to a tab both shows it and focuses it. */
const JUST_NOW_MS = 500;

/** Friends follow from these, so they are read again only when this changes. */
const meetings = (): string =>
  myList.value.matches
    .flatMap(({ id, joined, opponent, score }) =>
      joined ? JSON.stringify([id, opponent, score]) : [],
    )
    .sort()
    .join();

export function usePlayerUpkeep(): void {
  const isSending = outboxes.value.some(({ unsent }) => unsent.value.length > 0);
  useEffect(() => {
    const lifetime = new AbortController();
    let askedAt = 0;
    let friendsAsOf: string | null = null;
    async function refreshList() {
      askedAt = Date.now();
      await refreshMatches();
      const now = meetings();
      if (listError.value) return;
      if (now !== friendsAsOf && (await refreshFriends())) friendsAsOf = now;
    }
    const refreshAll = () => Promise.all([refreshList(), refreshProfile(), refreshRooms()]);

    onWake(refreshAll, lifetime.signal);
    // A window that was behind another has been "visible" all along.
    addEventListener("focus", () => void (Date.now() - askedAt > JUST_NOW_MS && refreshAll()), {
      signal: lifetime.signal,
    });
    const timer = setInterval(() => document.hidden || refreshList(), REFRESH_EVERY_MS);
    void refreshAll().then(() => void (myList.value.shelves.length > 0 && renewPush()));
    return () => {
      lifetime.abort();
      clearInterval(timer);
    };
  }, [isSending]);
}
