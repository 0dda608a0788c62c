import { PREVIEWS } from "../core/games/registry";
import type { Language } from "../core/language";
import { isClosed } from "../core/match/match";
import type { Notice } from "../core/match/notices";
import type { Listing, PushMessage } from "../core/protocol";
import { WORDS, type Words } from "../words";

const HOUR_MS = 60 * 60_000;

export function notificationOf(
  listing: Listing,
  notice: Notice,
  language: Language,
  now: number,
): PushMessage {
  const words = WORDS[language];
  const game = PREVIEWS[listing.game].title(listing.options, language);
  return {
    title: headlineOf(words, listing, notice, now),
    body: listing.opponent ? words["push.game"](game, listing.opponent) : game,
    path: `/m/${listing.id}`,
  };
}

function headlineOf(words: Words, listing: Listing, { kind }: Notice, now: number): string {
  const { outcome, offer, you, toMove, deadline } = listing;
  const friend = listing.opponent || words.friend;
  switch (kind) {
    case "turn":
      return words["push.turn"];
    case "invited":
      return words["push.invited"](friend);
    case "joined":
      return words["push.joined"](friend) + (toMove === you ? `. ${words["push.turn"]}` : "");
    case "offer":
      return words[`push.offer.${offer?.kind ?? "draw"}`](friend);
    case "reminder":
      return words["push.reminder"](Math.max(Math.round(((deadline ?? now) - now) / HOUR_MS), 1));
    case "ended":
      if (isClosed(listing)) return words["push.closed"];
      if (!outcome || outcome.winner === null) return words["push.draw"];
      return outcome.winner === you ? words["push.won"] : words["push.lost"](friend);
  }
}
