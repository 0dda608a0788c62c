import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { refuse, UNAVAILABLE } from "../core/refusal";
import type { Env } from "../env";
import { logFailure } from "../log";
import { sameOriginOnly } from "./guards";
import { renewIdentity } from "./identity";
import { matches } from "./matches";
import { refusalResponse } from "./refusals";

/** The API. Pages and scripts are static assets, with their headers in web/public/_headers. */
export const app = new Hono<{ Bindings: Env }>();

app.use(
  secureHeaders({
    contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    xFrameOptions: "DENY",
  }),
  async (c, next) => {
    await next();
    // A view depends on who asks, and changes with every move.
    c.res.headers.set("Cache-Control", "no-store");
  },
  sameOriginOnly,
);

app.post("/api/me", async (c) => c.json({ id: await renewIdentity(c) }));
app.route("/api/matches", matches);

app.notFound(() => refusalResponse(refuse("not-found", "There is no such route.")));

app.onError((error) => {
  logFailure("request-failed", error);
  return refusalResponse(UNAVAILABLE);
});
