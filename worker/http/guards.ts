// The checks that come before a route's own. Routes list them in the order of their refusals.
import { bodyLimit } from "hono/body-limit";
import { createMiddleware } from "hono/factory";
import { NO_IDENTITY, refuse, tooLarge } from "../core/refusal";
import type { Env } from "../env";
import { playerOf } from "./identity";
import { refusalResponse } from "./refusals";

/** The `period` of NEW_MATCH_LIMIT in wrangler.toml. */
const NEW_MATCH_PERIOD_SECONDS = 60;

/** Browsers name the page that asks; a request with no Origin comes from a script. */
export const sameOriginOnly = createMiddleware(async (c, next) => {
  const origin = c.req.header("Origin");
  if (origin === undefined || origin === new URL(c.req.url).origin) return next();
  return refusalResponse(refuse("bad-origin", "Another site's page cannot use this API."));
});

export const atMostBytes = (maxSize: number) =>
  bodyLimit({ maxSize, onError: () => refusalResponse(tooLarge(maxSize)) });

export const limitNewMatches = createMiddleware<{ Bindings: Env }>(async (c, next) => {
  const key = c.req.header("CF-Connecting-IP") ?? "unknown";
  if ((await c.env.NEW_MATCH_LIMIT.limit({ key })).success) return next();
  return refusalResponse(
    refuse("rate-limited", "Too many new matches from this address. Wait a minute.", {
      retryAfter: NEW_MATCH_PERIOD_SECONDS,
    }),
  );
});

export const requirePlayer = createMiddleware<{ Variables: { player: string } }>(
  async (c, next) => {
    const player = await playerOf(c);
    if (!player) return refusalResponse(NO_IDENTITY);
    c.set("player", player);
    return next();
  },
);
