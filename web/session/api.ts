import type { ChatMessage } from "#core/match/chat";
import type { PolledView } from "#core/match/protocol";
import type { Action } from "#core/match/requests";
import type { RoundView, View } from "#core/match/view";
import { isWebKit } from "../browser/platform";
import { type ErrorCode, errorCodeOf } from "../ui/error-message";

export interface Failure {
  readonly ok: false;
  readonly error: ErrorCode;
  /** For a page that has words of its own for it. */
  readonly problem?: string;
}

export type Answer<Value> = { ok: true; value: Value } | Failure;

const PATIENCE_MS = 15_000;

export const matchPath = (id: string) => `/api/matches/${encodeURIComponent(id)}`;

export const fetchView = (id: string) => request<View>("GET", matchPath(id));

/** For a reader who has no socket. */
export const pollView = (id: string, query: string) =>
  request<PolledView>("GET", `${matchPath(id)}?${query}`);

/** The page of lines before a time, or the latest. */
export const fetchChat = (id: string, before?: number) =>
  request<{ chat: ChatMessage[] }>(
    "GET",
    `${matchPath(id)}/chat${before ? `?before=${before}` : ""}`,
  );

export const fetchRound = (id: string, number: number) =>
  request<RoundView>("GET", `${matchPath(id)}/rounds/${number}`);

export function postAction(id: string, action: Action): Promise<Answer<View>> {
  const path = `${matchPath(id)}/actions`;
  return action.type === "join" ? postAsPlayer(path, action) : request("POST", path, action);
}

/** `id` is a friend's, or that of any match with them or invitation from them. */
export const postBlock = (id: string, blocked: boolean) =>
  request("POST", `/api/me/friends/${id}`, { blocked });

/** 48 random bits, as eight letters. */
export const newRef = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))));

export function socketUrl(id: string, readUpTo: number): string {
  const query = `heartbeat&waiting&readUpTo=${readUpTo}${document.hidden ? "&hidden" : ""}`;
  return socketUrlOf(matchPath(id), query);
}

export const socketUrlOf = (path: string, query: string): string =>
  `${location.origin.replace("http", "ws")}${path}/socket?${query}`;

let hasNewCookie = false;

export const isNewPlayer = (): boolean => hasNewCookie;

/** Safari may keep a cookie that a script asked for only a week, unless a page then sets it again. */
export const needsPageLoad = (): boolean => hasNewCookie && isWebKit();

/** If the browser blocks the cookie, the second request is refused and no seat is taken. */
export async function postAsPlayer<Value>(path: string, body: object): Promise<Answer<Value>> {
  const identity = await request<{ isNew?: true }>("POST", "/api/me?ifMissing");
  if (!identity.ok) return identity;
  hasNewCookie ||= identity.value.isNew === true;
  return request("POST", path, body);
}

/** All the rounds of a match, as one game file. */
export const fetchFile = (id: string) =>
  request("GET", `${matchPath(id)}/record?round=all`, undefined, async (response) => {
    // Of its two names, the later is the exact one.
    const [, name = ""] =
      /([^'"]+)"?$/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
    return { name: decodeURIComponent(name), text: await response.text() };
  });

export async function request<Value>(
  method: string,
  path: string,
  body?: object,
  read: (response: Response) => Promise<Value> = (response) => response.json(),
): Promise<Answer<Value>> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: patience.signal,
  }).catch(() => null);
  if (!response) return { ok: false, error: "network" };

  const value = response.ok && (await read(response).catch(() => null));
  if (value) return { ok: true, value };
  // The platform's own errors, such as a spent quota, are not JSON.
  const json = await response.json().catch(() => null);
  if (!json?.error?.code) return { ok: false, error: "unavailable" };
  return { ok: false, error: errorCodeOf(json.error), problem: json.error.problem };
}
