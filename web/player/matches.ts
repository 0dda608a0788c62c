// The reader's online matches, a page at a time.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { isWaiting, type ListedMatch } from "#core/match/listing";
import type { Page, Search, Shelf } from "#core/player/shelves";
import { jsonSlot } from "../browser/storage";
import { showBadge } from "../service-worker/badge";
import { request } from "../session/api";
import type { ErrorCode } from "../ui/error-message";

const PAGE_SIZE = 30;
/** Enough for the first screen, so that it does not jump when the server answers. */
const KEPT_FOR_NEXT_VISIT = 12;
const kept = jsonSlot<readonly ListedMatch[]>("localStorage", "matches.v2");
const found = kept.read();
jsonSlot("localStorage", "matches.v1").write(null);

export interface ListQuery extends Search {
  readonly shelves?: readonly Shelf[];
  /** The id of any match with them. */
  readonly friend?: string;
  readonly limit?: number;
}

export function fetchPage(query: ListQuery, after?: string | null) {
  const fields = Object.entries({ limit: PAGE_SIZE, ...query, after }).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return request<Page>("GET", `/api/me/matches?optional&${new URLSearchParams(fields)}`);
}

export const NO_MATCHES: Page = { matches: [], next: null, waiting: 0, shelves: [] };
const IN_PROGRESS: ListQuery = { shelves: ["waiting", "open"] };

/** Those that are not finished or hidden, as far as they have been read: always all that await the reader. */
export const myList = signal<Page>({ ...NO_MATCHES, matches: Array.isArray(found) ? found : [] });
/** Why the list may be out of date. */
export const listError = signal<ErrorCode | null>(null);

/** With `before`, it goes on from there. */
export async function refreshMatches(before: Page | null = null): Promise<void> {
  const answer = await fetchPage(IN_PROGRESS, before?.next);
  listError.value = answer.ok ? null : answer.error;
  if (!answer.ok) return;
  const page = followedBy(before, answer.value);
  const last = page.matches.at(-1);
  if (page.next && last && isWaiting(last)) await refreshMatches(page);
  else adoptList(page);
}

/** A match that changes between two pages can be on both. */
function followedBy(before: Page | null, page: Page): Page {
  const all = [...(before?.matches ?? []), ...page.matches];
  return { ...page, matches: [...new Map(all.map((match) => [match.id, match])).values()] };
}

export async function setHidden(id: string, hidden: boolean): Promise<void> {
  const answer = await request("POST", `/api/me/matches/${id}`, { hidden });
  if (answer.ok) await refreshMatches();
  else listError.value = answer.error;
}

/** Ahead of the server's list, which hears of it a moment later. */
export function dropInvitation(id: string): void {
  const { matches, waiting } = myList.value;
  const rest = matches.filter((match) => match.id !== id);
  adoptList({ ...myList.value, matches: rest, waiting: waiting - (matches.length - rest.length) });
}

export function adoptList(page: Page): void {
  myList.value = page;
  // Times left go stale, so they are not kept.
  kept.write(
    page.matches.slice(0, KEPT_FOR_NEXT_VISIT).map((match) => ({ ...match, remainingMs: null })),
  );
  void showBadge(page.waiting);
}

/** Any other part of the list. It is read again whenever the main part is. */
export function usePages(query: ListQuery) {
  const [page, setPage] = useState<Page | null>(null);
  const [error, setError] = useState<ErrorCode | null>(null);
  const asked = useRef(0);

  async function read(before: Page | null) {
    const question = ++asked.current;
    const answer = await fetchPage(query, before?.next);
    if (question !== asked.current) return;
    setError(answer.ok ? null : answer.error);
    if (answer.ok) setPage(followedBy(before, answer.value));
  }
  useEffect(() => void read(null), [JSON.stringify(query), myList.value]);
  return {
    matches: page?.matches ?? null,
    error,
    readMore: page?.next ? () => read(page) : undefined,
  };
}
