import { runInDurableObject } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { Client, seatTwo } from "../support/client";

export const stranger = (origin?) =>
  new Client((url, init) => exports.default.fetch(url, init), origin);

export const player = () => stranger().identify();

export const pair = (request?) => seatTwo(player, request);

export const inMatch = (id, inspect) => runInDurableObject(env.MATCHES.getByName(id), inspect);

export const inPlayer = (id, inspect) => runInDurableObject(env.PLAYERS.getByName(id), inspect);

export const query = (sql) => (_, ctx) => ctx.storage.sql.exec(sql).toArray();

/** "409 stale" for a refusal, and the bare status otherwise. */
export const verdict = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();
