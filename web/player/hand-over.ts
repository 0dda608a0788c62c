// Changing who this browser is. Each change ends by loading a page: nothing of the old player stays
// in memory, and a page's answer gives the new cookie its full life in Safari too.

import { signal } from "@preact/signals";
import { clearPersonalData } from "../browser/personal-data";
import { jsonSlot, removeStored, stopStoring } from "../browser/storage";
import { type Answer, request } from "../session/api";
import { patiently } from "../session/backoff";
import type { ErrorCode } from "../ui/error-message";
import { PRIVATE_PATH, YOU_PATH } from "../ui/paths";
import { adoptList, NO_MATCHES } from "./matches";
import { subscriptionHere } from "./notifications";
import { reloadOtherTabs } from "./other-tabs";
import { fetchKeys } from "./private-link";
import { yieldName } from "./profile";
import { wasReminded } from "./reminder";

export type HandOver =
  | { readonly kind: "signOut" | "signOutOthers" | "erase" | "combine" }
  | { readonly kind: "redeem"; readonly keys: readonly string[] };

/** A reload takes it up again. Coming back later does not: the reader may have thought better of it. */
const unfinished = jsonSlot<HandOver>("sessionStorage", "handOver");
const [opening] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (
  opening?.type !== "reload" ||
  ![YOU_PATH, PRIVATE_PATH].includes(new URL(opening.name).pathname)
) {
  unfinished.write(null);
}
export const handOver = signal(unfinished.read());

/** For the page that follows to tell of. */
export const finished = jsonSlot<HandOver["kind"]>("sessionStorage", "handedOver");

export function setHandOver(task: HandOver | null): void {
  unfinished.write(task);
  handOver.value = task;
}

/** Resolves only if it fails, to the reason. It is safe to run again. */
export async function runHandOver(task: HandOver): Promise<ErrorCode> {
  const error = await perform(task);
  if (error) return error;
  unfinished.write(null);
  finished.write(task.kind);
  if (task.kind === "signOut" || task.kind === "erase") stopStoring();
  location.replace(task.kind === "signOutOthers" || task.kind === "combine" ? YOU_PATH : "/");
  return new Promise(() => {});
}

function perform(task: HandOver): Promise<ErrorCode | null> {
  switch (task.kind) {
    case "signOut":
      return signOut();
    case "signOutOthers":
      return signOutOthers();
    case "erase":
      return erase();
    case "combine":
      return combine();
    case "redeem":
      return redeem(task.keys);
  }
}

async function untilDone(method: string, path: string, body?: object): Promise<ErrorCode | null> {
  let answer: Answer<{ done: boolean }>;
  do answer = await patiently(() => request(method, path, body));
  while (answer.ok && !answer.value.done);
  return answer.ok ? null : answer.error;
}

/** The cookie has gone already if an earlier answer came just before a reload. */
const unlessForgotten = (error: ErrorCode | null) => (error === "no-identity" ? null : error);

async function signOut(): Promise<ErrorCode | null> {
  const endpoint = (await subscriptionHere())?.endpoint;
  const answer = await request("POST", "/api/me/sign-out", { endpoint });
  return unlessForgotten(answer.ok ? null : answer.error) ?? forgetPlayer();
}

async function signOutOthers(): Promise<ErrorCode | null> {
  const error = await untilDone("POST", "/api/me/sign-out-others");
  if (!error) wasReminded.value = false;
  return error === "no-identity" ? "signed-out" : error;
}

async function erase(): Promise<ErrorCode | null> {
  const error = unlessForgotten(await untilDone("DELETE", "/api/me"));
  if (error) return error;
  removeStored("localStorage", (key) => key !== "language");
  return forgetPlayer();
}

/** Makes this browser's several players into its newest. */
async function combine(): Promise<ErrorCode | null> {
  const answer = await fetchKeys();
  return answer.ok ? redeem(answer.value.keys.slice(0, 1)) : answer.error;
}

/** A link to several players is merged into each in turn, up to the newest whose key still works. */
async function redeem(keys: readonly string[]): Promise<ErrorCode | null> {
  let hasWorked = false;
  for (const key of [...keys].reverse()) {
    const error = await untilDone("POST", "/api/me/redeem", { key, merge: true });
    if (error && error !== "not-found") return error;
    hasWorked ||= !error;
  }
  if (!hasWorked) return "key-replaced";
  yieldName();
  // A browser that blocks cookies is told so by the next request that needs one.
  const answer = await request("GET", "/api/me/matches?limit=1");
  return answer.ok ? null : answer.error;
}

async function forgetPlayer(): Promise<null> {
  await (await subscriptionHere())?.unsubscribe().catch(console.warn);
  // This takes the count off the app's icon.
  adoptList(NO_MATCHES);
  clearPersonalData();
  reloadOtherTabs();
  return null;
}
