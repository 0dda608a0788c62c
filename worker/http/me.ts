// The routes about whoever is asking: their identity, matches, private link and push.

import { Hono } from "hono";
import * as v from "valibot";
import { LIMITS } from "#core/limits";
import type { ListedMatch } from "#core/match/listing";
import { NO_IDENTITY, NO_SUCH_MATCH, notAllowed, refuse } from "#core/refusal";
import { check, flag, text } from "#core/schema";
import type { Env } from "../objects/bindings";
import { pushKeysOf } from "../objects/push-keys";
import { parseSubscription } from "../push/subscription";
import { atMostBytes, jsonBody, limitByAddress, refusalResponse, requirePlayer } from "./guards";
import {
  languageOf,
  makeKey,
  newPad,
  openKey,
  playersOf,
  renewSecrets,
  replaceSecrets,
  secretsOf,
} from "./identity";
import { askEachPlayer, askPlayer } from "./stubs";
import { hashToken } from "./tokens";

export const me = new Hono<{ Bindings: Env }>();

me.post("/", async (c) => {
  const [id] = await playersOf(c);
  if (!id) return c.json({ id: await replaceSecrets(c, []), isNew: true });
  // Safari may cut a cookie's life to a week if it is set in answer to a script.
  if (c.req.query("ifMissing") === undefined) renewSecrets(c);
  return c.json({ id });
});

me.get("/matches", async (c) => {
  const players = await playersOf(c);
  // Home asks for every visitor, and a browser reports each refusal as an error.
  const isOptional = c.req.query("optional") !== undefined;
  if (players.length === 0 && !isOptional) return refusalResponse(NO_IDENTITY);
  const lists = await askEachPlayer(c.env, players, (player, id) => player.list(id));
  // Where the browser holds both seats of a match, its newest player's view of it wins.
  const byId = new Map(
    lists
      .flat()
      .map((match): [string, ListedMatch] => [match.id, match])
      .reverse(),
  );
  const matches = [...byId.values()].sort(
    (a, b) => Number(b.yourTurn) - Number(a.yourTurn) || b.changedAt - a.changedAt,
  );
  return c.json({ matches });
});

const small = atMostBytes(LIMITS.actionBytes);
const limited = limitByAddress("me", "requests");
const limitHiding = limitByAddress("hiding", "matches hidden or shown");

const bodyWith = <Fields extends v.ObjectEntries>(fields: Fields, ifEmpty?: object) =>
  jsonBody((json) => check(v.object(fields), json), ifEmpty);

const hiding = bodyWith({ hidden: flag });
const keyRequest = bodyWith({ renew: v.nullish(flag, false) }, {});
const redemption = bodyWith({ key: text });
const unsubscription = bodyWith({ endpoint: text });
const subscription = jsonBody((json, c) =>
  parseSubscription(json, new URL(c.req.url).host, languageOf(c)),
);

me.post("/matches/:id", small, limitHiding, requirePlayer, hiding, async (c) => {
  const { hidden } = c.var.body;
  const found = await askEachPlayer(c.env, c.var.players, (player) =>
    player.setHidden(c.req.param("id"), hidden),
  );
  return found.includes(true) ? c.json({ hidden }) : refusalResponse(NO_SUCH_MATCH);
});

me.post("/key", small, limited, requirePlayer, keyRequest, async (c) => {
  const keys = await Promise.all(
    secretsOf(c).map(async (secret) => {
      const [id, fresh] = [await hashToken(secret), newPad()];
      const pad = await askPlayer(c.env, id, (player) => player.keepPad(fresh, c.var.body.renew));
      return makeKey(id, secret, pad);
    }),
  );
  return c.json({ key: keys[0], keys });
});

me.post("/redeem", small, limited, redemption, async (c) => {
  const padOf = (id: string) => askPlayer(c.env, id, (player) => player.pad());
  const secret = await openKey(c.var.body.key, padOf);
  if (!secret) return refusalResponse(refuse("not-found", "This key is wrong, or was replaced."));

  const others = await worthKeeping(
    c.env,
    secretsOf(c).filter((held) => held !== secret),
  );
  if (others.length >= LIMITS.playersInBrowser) {
    const message = `A browser can hold the matches of at most ${LIMITS.playersInBrowser} players.`;
    return refusalResponse(notAllowed("browser-full", message));
  }
  return c.json({ id: await replaceSecrets(c, [secret, ...others]) });
});

me.post("/push", small, limited, requirePlayer, subscription, async (c) => {
  await handOverEndpoint(c.env, c.var.body.endpoint, c.var.players);
  await askEachPlayer(c.env, c.var.players, (player) => player.subscribe(c.var.body));
  return c.json({ subscribed: true });
});

me.delete("/push", small, requirePlayer, unsubscription, async (c) => {
  await askEachPlayer(c.env, c.var.players, (player) => player.unsubscribe(c.var.body.endpoint));
  await handOverEndpoint(c.env, c.var.body.endpoint, []);
  return c.json({ subscribed: false });
});

/** An endpoint is one browser's, so it stops hearing of any player that the browser no longer is. */
async function handOverEndpoint(env: Env, endpoint: string, players: readonly string[]) {
  const former = await pushKeysOf(env).listeners(endpoint);
  if (former.join() === players.join()) return;
  const lost = former.filter((id) => !players.includes(id));
  await askEachPlayer(env, lost, (player) => player.unsubscribe(endpoint));
  await pushKeysOf(env).setListeners(endpoint, players);
}

/** The secrets of players who have a match, or a private link by which they might get one. */
async function worthKeeping(env: Env, secrets: readonly string[]): Promise<string[]> {
  const ids = await Promise.all(secrets.map(hashToken));
  const isEmpty = await askEachPlayer(env, ids, (player) => player.isEmpty());
  return secrets.filter((_, index) => !isEmpty[index]);
}
