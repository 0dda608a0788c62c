// The tags from which a chat app previews a match's link.

import { html } from "hono/html";
import { GAMES } from "#core/games/registry";
import type { Language } from "#core/language";
import { isClosed } from "#core/match/match";
import type { View } from "#core/match/view";
import { LOCALES } from "../locales";
import { PICTURE_HEIGHT, PICTURE_WIDTH } from "./picture";

export function addPreviewTags(
  rewriter: HTMLRewriter,
  view: View,
  origin: string,
  language: Language,
): void {
  const { title, description } = previewOf(view, language);
  const url = `${origin}/m/${view.id}`;
  // The template escapes each value. The turn makes chat apps fetch the picture afresh.
  const tags = html`<meta name="description" content="${description}" />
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
  rewriter
    .on("html", { element: (element) => void element.setAttribute("lang", language) })
    .on("title", { element: (element) => void element.setInnerContent(title) })
    .on('meta[name="description"]', {
      element: (element) => void element.replace(String(tags), { html: true }),
    });
}

function previewOf(view: View, language: Language): { title: string; description: string } {
  const messages = LOCALES[language];
  const game = messages[GAMES[view.game].title(view.options)];
  const { seats, round, toMove, outcome } = view;
  const [host, guest] = seats;
  if (!guest && isClosed(view)) return { title: game, description: messages["preview.cancelled"] };
  if (!guest) {
    return {
      title: host.name
        ? messages["preview.invites"](host.name, game)
        : messages["preview.invited"](game),
      description: messages["preview.join"],
    };
  }
  const names = [host.name || messages.host, guest.name || messages.guest] as const;
  const title = messages["preview.players"](game, ...names);
  const winner = outcome?.winner ?? null;
  if (view.continuedAs) return { title, description: messages["preview.continued"] };
  if (toMove !== null)
    return { title, description: messages["preview.inPlay"](round, names[toMove]) };
  if (winner !== null) return { title, description: messages["preview.won"](round, names[winner]) };
  return { title, description: messages["preview.over"](round) };
}
