// A match's page is the app's own, with all that its first board needs, and with tags and a picture
// for the chat app that previews its link.
import { Hono } from "hono";
import { getCookie } from "hono/cookie";
import { html } from "hono/html";
import { LANGUAGE_COOKIE, type Language } from "#core/language";
import type { View } from "#core/match/view";
import { logFailure } from "../log";
import type { Env } from "../objects/bindings";
import { addPreviewTags } from "../preview/tags";
import { inertContent, refusalResponse } from "./guards";
import { languageOf, playersOf } from "./identity";
import { askMatch } from "./stubs";

export const matchPage = new Hono<{ Bindings: Env }>();

matchPage.use(async (c, next) => {
  await next();
  c.header("X-Robots-Tag", "noindex");
});

matchPage.get("/:id/board.png", inertContent("cross-origin"), async (c) => {
  const picture = await askMatch(c.env, c.req.param("id"), (match) => match.picture());
  if (!picture.ok) return refusalResponse(picture);
  const headers = { "Content-Type": "image/png", "Cache-Control": "no-cache" };
  return new Response(picture.value, { headers });
});

matchPage.get("/*", async (c) => {
  const { origin, pathname } = new URL(c.req.url);
  const players = await playersOf(c);
  const [shell, view] = await Promise.all([
    c.env.ASSETS.fetch(origin),
    // The page must open even if the match cannot: it says so itself, and keeps trying.
    askMatch(c.env, pathname.slice("/m/".length), (match) => match.view(players)).catch((error) =>
      logFailure("preview-failed", error),
    ),
  ]);
  const page = new Response(shell.body, shell);
  page.headers.delete("ETag");
  // A player's view has their chat.
  page.headers.set("Cache-Control", "private, no-store");
  if (!view?.ok) return page;

  const rewriter = new HTMLRewriter();
  // A chat app's server fetches the page, and seldom says what its user reads.
  addPreviewTags(rewriter, view.value, origin, view.value.language ?? languageOf(c));
  addFirstBoard(rewriter, view.value, languageOf(c, getCookie(c, LANGUAGE_COOKIE)));
  return rewriter.transform(page);
});

/** The build leaves a template of links for each game and language. Unwrapped, they download at once. */
function addFirstBoard(rewriter: HTMLRewriter, view: View, language: Language): void {
  // The template escapes its value.
  const tag = html`<meta name="view" content="${JSON.stringify(view)}" />`;
  rewriter
    .on("head", { element: (head) => void head.append(String(tag), { html: true }) })
    .on("template[data-preload]", {
      element(template) {
        const part = template.getAttribute("data-preload");
        if (part === view.game || part === language) template.removeAndKeepContent();
        else template.remove();
      },
    });
}
