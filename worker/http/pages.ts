// A match's page is the app's own, with tags and a picture for the chat app that previews its link.
import { Hono } from "hono";
import { html } from "hono/html";
import type { View } from "../core/protocol";
import type { Env } from "../env";
import { logFailure } from "../log";
import { PICTURE_HEIGHT, PICTURE_WIDTH } from "../picture/board-picture";
import { previewOf } from "../words";
import { inertContent } from "./guards";
import { refusalResponse } from "./refusals";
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
  return view?.ok ? withPreview(response, view.value, origin) : response;
});

async function withPreview(page: Response, view: View, origin: string): Promise<Response> {
  const { title, description } = previewOf(view);
  const url = `${origin}/m/${view.id}`;
  // The template escapes each value. The turn makes chat apps fetch the picture afresh.
  const tags = await html`<meta name="description" content="${description}" />
    <meta name="twitter:card" content="summary_large_image" />
    <meta property="og:type" content="website" />
    <meta property="og:site_name" content="Your Move" />
    <meta property="og:url" content="${url}" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:image" content="${url}/board.png?turn=${view.turn}" />
    <meta property="og:image:type" content="image/png" />
    <meta property="og:image:width" content="${PICTURE_WIDTH}" />
    <meta property="og:image:height" content="${PICTURE_HEIGHT}" />`;
  return new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(title) })
    .on('meta[name="description"]', {
      element: (element) => void element.replace(String(tags), { html: true }),
    })
    .transform(page);
}
