// The reader's online matches, as the server lists them.

import { signal } from "@preact/signals";
import { isWaiting, type ListedMatch } from "#core/match/listing";
import { jsonSlot } from "../browser/storage";
import { showBadge } from "../service-worker/badge";
import { request } from "../session/api";
import type { ErrorCode } from "../ui/error-message";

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

/** Ahead of the server's list, which hears of it a moment later. */
export const dropMatches = (isGone: (match: ListedMatch) => boolean): void =>
  adopt(myMatches.value.filter((match) => !isGone(match)));

function adopt(matches: readonly ListedMatch[]): void {
  myMatches.value = matches;
  // Times left go stale, so they are not kept.
  const shown = matches.filter(({ hidden }) => !hidden).slice(0, KEPT_FOR_NEXT_VISIT);
  kept.write(shown.map((match) => ({ ...match, remainingMs: null })));
  void showBadge(matches.filter(isWaiting).length);
}
