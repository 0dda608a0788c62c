// What the server itself says to people: in notifications, and in a link's preview.
import { PREVIEWS } from "./core/games/registry";
import { isClosed } from "./core/match/match";
import type { Notice } from "./core/match/notices";
import type { Listing, PushMessage, View } from "./core/protocol";

const HOUR_MS = 60 * 60_000;

const OFFERS = {
  draw: "offers a draw",
  takeback: "asks for a takeback",
  restart: "asks to restart the round",
  rematch: "wants to play again",
};

export function notificationOf(listing: Listing, notice: Notice, now: number): PushMessage {
  const game = PREVIEWS[listing.game].title(listing.options);
  const friend = listing.opponent || "Your friend";
  return {
    title: headlineOf(listing, notice, friend, now),
    body: listing.opponent ? `${game} with ${listing.opponent}` : game,
    path: `/m/${listing.id}`,
  };
}

function headlineOf(listing: Listing, { kind }: Notice, friend: string, now: number): string {
  const { outcome, offer, you, toMove, deadline } = listing;
  switch (kind) {
    case "turn":
      return "Your move";
    case "invited":
      return `${friend} invites you to play`;
    case "joined":
      return toMove === you ? `${friend} joined. Your move` : `${friend} joined`;
    case "offer":
      return `${friend} ${OFFERS[offer?.kind ?? "draw"]}`;
    case "reminder": {
      const hours = Math.max(Math.round(((deadline ?? now) - now) / HOUR_MS), 1);
      return `Your move: about ${hours} ${hours === 1 ? "hour" : "hours"} left`;
    }
    case "ended":
      if (isClosed(listing)) return "The round was closed";
      if (!outcome || outcome.winner === null) return "A draw";
      return outcome.winner === you ? "You won" : `${friend} won`;
  }
}

export function previewOf(view: View): { title: string; description: string } {
  const game = PREVIEWS[view.game].title(view.options);
  const [host, guest] = view.seats;
  if (!guest && isClosed(view))
    return { title: game, description: "This invitation was cancelled." };
  if (!guest) {
    return {
      title: host.name
        ? `${host.name} invites you to play ${game}`
        : `You are invited to play ${game}`,
      description: "Open the link and press Join. Play now or over many days, with no account.",
    };
  }
  const names = [host.name || "Host", guest.name || "Guest"] as const;
  const winner = view.outcome?.winner ?? null;
  let state = view.toMove === null ? "is over" : `is in play: ${names[view.toMove]} to move`;
  if (winner !== null) state = `is over: ${names[winner]} won`;
  return { title: `${game}: ${names.join(" and ")}`, description: `Round ${view.round} ${state}.` };
}
