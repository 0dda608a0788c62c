// The reader's online matches, as the server lists them.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isWaiting, type ListedMatch } from "#core/match/listing";
import { jsonSlot } from "../browser/storage";
import { onWake } from "../browser/wake";
import { showBadge } from "../service-worker/badge";
import { request } from "../session/api";
import { outboxes } from "../session/outbox";
import type { ErrorCode } from "../ui/error-message";
import { renewPush } from "./notifications";

/** Enough for the first screen, so that it does not jump when the server answers. */
const KEPT_FOR_NEXT_VISIT = 12;
const kept = jsonSlot<readonly ListedMatch[]>("localStorage", "matches.v1");
const found = kept.read();

export const myMatches = signal<readonly ListedMatch[]>(Array.isArray(found) ? found : []);
/** Why the list may be out of date. */
export const listError = signal<ErrorCode | null>(null);

/** `answeredId` is a match just moved in, which the list may not yet know. */
export async function refreshMatches(answeredId?: string): Promise<void> {
  const answer = await request<{ matches: ListedMatch[] }>("GET", "/api/me/matches?optional");
  listError.value = answer.ok ? null : answer.error;
  if (!answer.ok) return;
  const { matches } = answer.value;
  adopt(matches.map((match) => (match.id === answeredId ? { ...match, yourTurn: false } : match)));
}

export async function setHidden(id: string, hidden: boolean): Promise<void> {
  const answer = await request("POST", `/api/me/matches/${id}`, { hidden });
  listError.value = answer.ok ? null : answer.error;
  if (answer.ok)
    adopt(myMatches.value.map((match) => (match.id === id ? { ...match, hidden } : match)));
}

function adopt(matches: readonly ListedMatch[]): void {
  myMatches.value = matches;
  // Times left go stale, so they are not kept.
  const shown = matches.filter(({ hidden }) => !hidden).slice(0, KEPT_FOR_NEXT_VISIT);
  kept.write(shown.map((match) => ({ ...match, remainingMs: null })));
  void showBadge(matches.filter(isWaiting).length);
}

/** Seldom, since every reading counts against the site's daily requests. */
const REFRESH_EVERY_MS = 5 * 60_000;
/** Turning to a tab both shows it and focuses it. */
const JUST_NOW_MS = 500;

/** Keeps the list up to date while a page shows it. */
export function useFreshList(): void {
  const isSending = outboxes.value.some(({ unsent }) => unsent.value.length > 0);
  useEffect(() => {
    const lifetime = new AbortController();
    let askedAt = 0;
    function refresh() {
      askedAt = Date.now();
      void refreshMatches();
    }
    onWake(refresh, lifetime.signal);
    // A window that was behind another has been "visible" all along.
    addEventListener("focus", () => void (Date.now() - askedAt > JUST_NOW_MS && refresh()), {
      signal: lifetime.signal,
    });
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_EVERY_MS);
    void refreshMatches().then(() => void (myMatches.value.length > 0 && renewPush()));
    return () => {
      lifetime.abort();
      clearInterval(timer);
    };
  }, [isSending]);
}
