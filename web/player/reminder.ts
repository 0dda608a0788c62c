// The one reminder that the private link is the only way back.

import { DAY_MS } from "#core/match/clock";
import type { ListedMatch } from "#core/match/listing";
import { remembered } from "../browser/storage";
import { myMatches } from "./matches";
import { profile } from "./profile";

export const wasReminded = remembered<boolean>("knowsPrivateLink", false);

profile.subscribe((known) => {
  if (known?.linkSaved) wasReminded.value = true;
});

/** A round has been finished, or the third day has come. */
const isWorthKeeping = ({ joined, outcome, round, since }: ListedMatch): boolean =>
  joined && (outcome !== null || round > 1 || Date.now() - since >= 2 * DAY_MS);

export const mayRemind = (): boolean => !wasReminded.value && Boolean(profile.value?.id);

export const isReminderDue = (): boolean => mayRemind() && myMatches.value.some(isWorthKeeping);
