// A private link holds a key for each player that the browser is, in its fragment, which
// browsers send to no server.

import { type Answer, postAsPlayer, request, type Trouble } from "../connection/api";
import { PRIVATE_PATH } from "../paths";
import { remembered } from "../storage";

const KEY = /[a-z2-9]{64}/g;

/** So that it is offered until it has been looked at once. */
export const knowsPrivateLink = remembered<boolean>("knowsPrivateLink", false);

export const fetchKeys = (renew = false) =>
  postAsPlayer<{ keys: string[] }>("/api/me/key", { renew });

export const linkWith = (keys: readonly string[]): string =>
  `${location.origin}${PRIVATE_PATH}#${keys.join("-")}`;

export const keysIn = (text: string): string[] => text.match(KEY) ?? [];

/** The oldest first, so that the newest player there is the newest here. Returns any trouble. */
export async function redeem(keys: readonly string[]): Promise<Trouble | "partly" | null> {
  const answers: Answer<unknown>[] = [];
  for (const key of keys.toReversed())
    answers.push(await request("POST", "/api/me/redeem", { key }));
  // A browser that blocks cookies is told so by the next request that needs one.
  const last = answers.find(({ ok }) => !ok) ?? (await request("GET", "/api/me/matches"));
  if (last.ok) return null;
  return last.trouble === "not-found" && answers.some(({ ok }) => ok) ? "partly" : last.trouble;
}
