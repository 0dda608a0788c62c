import type { Action } from "#core/match/requests";
import type { RoundView, View } from "#core/match/view";
import { type ErrorCode, errorCodeOf } from "../ui/error-message";

export type Answer<Value> = { ok: true; value: Value } | { ok: false; error: ErrorCode };

const PATIENCE_MS = 15_000;

export const matchPath = (id: string) => `/api/matches/${encodeURIComponent(id)}`;

export const renewIdentity = () => request<unknown>("POST", "/api/me");

export const fetchView = (id: string) => request<View>("GET", matchPath(id));

export const fetchRound = (id: string, number: number) =>
  request<RoundView>("GET", `${matchPath(id)}/rounds/${number}`);

export const postAction = (id: string, action: Action) =>
  postAsPlayer<View>(`${matchPath(id)}/actions`, action);

export function socketUrl(id: string): string {
  const query = document.hidden ? "heartbeat&hidden" : "heartbeat";
  return `${location.origin.replace("http", "ws")}${matchPath(id)}/socket?${query}`;
}

/** If the browser blocks the cookie, the second request is refused and no seat is taken. */
export async function postAsPlayer<Value>(path: string, body: object): Promise<Answer<Value>> {
  const identity = await renewIdentity();
  return identity.ok ? request("POST", path, body) : identity;
}

export async function request<Value>(
  method: string,
  path: string,
  body?: object,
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

  // The platform's own errors, such as a spent quota, are not JSON.
  const json = await response.json().catch(() => null);
  if (response.ok && json) return { ok: true, value: json };
  return { ok: false, error: json?.error?.code ? errorCodeOf(json.error) : "unavailable" };
}
