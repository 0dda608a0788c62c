// What an earlier release stored, as this one would have.

import { withDefaultOptions } from "../games/registry";
import { cleanName } from "../text";
import type { Listing } from "./listing";
import type { Match, Occupant } from "./match";

const withCleanName = (one: Occupant): Occupant => ({ ...one, name: cleanName(one.name) });

export function restoredMatch(match: Match): Match {
  const [host, guest] = match.seats;
  return {
    ...withDefaultOptions(match),
    seats: [withCleanName(host), guest && withCleanName(guest)],
    invited: match.invited && withCleanName(match.invited),
  };
}

export const restoredListing = (listing: Listing): Listing => ({
  ...withDefaultOptions(listing),
  opponentErased: listing.opponentErased ?? false,
  refusedBy: listing.refusedBy ?? null,
  since: listing.since ?? listing.changedAt,
  clock: listing.clock ?? null,
  pausedUntil: listing.pausedUntil ?? null,
  unread: listing.unread ?? 0,
  unseenEnding: listing.unseenEnding ?? false,
  opponent: listing.opponent && cleanName(listing.opponent),
});
