// A match's page is the app's own, with tags and a picture for the chat app that previews its link.
import { Hono } from "hono";
import { logFailure } from "../log";
import type { Env } from "../objects/bindings";
import { withPreview } from "../preview/tags";
import { inertContent, refusalResponse } from "./guards";
import { languageOf } from "./identity";
import { askMatch } from "./stubs";

export const pages = new Hono<{ Bindings: Env }>();

pages.use(async (c, next) => {
  await next();
  c.header("X-Robots-Tag", "noindex");
  c.header("Cache-Control", "no-cache");
});

pages.get("/:id/board.png", inertContent("cross-origin"), async (c) => {
  const picture = await askMatch(c.env, c.req.param("id"), (match) => match.picture());
  if (!picture.ok) return refusalResponse(picture);
  return new Response(picture.value, { headers: { "Content-Type": "image/png" } });
});

pages.get("/*", async (c) => {
  const { origin, pathname } = new URL(c.req.url);
  const [page, view] = await Promise.all([
    c.env.ASSETS.fetch(origin),
    // The page must open even if the match cannot: it says so itself, and keeps trying.
    askMatch(c.env, pathname.slice("/m/".length), (match) => match.view([])).catch((error) =>
      logFailure("preview-failed", error),
    ),
  ]);
  const response = new Response(page.body, page);
  response.headers.delete("ETag");
  if (!view?.ok) return response;
  // A chat app's server fetches the page, and seldom says what its user reads.
  return withPreview(response, view.value, origin, view.value.language ?? languageOf(c));
});
