// The one reminder that the private link is the only way back.

import { DAY_MS } from "#core/match/clock";
import { remembered } from "../browser/storage";
import { myFriends } from "./friends";
import { myList } from "./matches";
import { profile } from "./profile";

export const wasReminded = remembered<boolean>("knowsPrivateLink", false);

profile.subscribe((known) => {
  if (known?.linkSaved) wasReminded.value = true;
});

export const mayRemind = (): boolean => !wasReminded.value && Boolean(profile.value?.id);

/** A round has been finished, or the third day has come. */
export const isReminderDue = (): boolean =>
  mayRemind() &&
  (myFriends.value.some(({ wins, losses, draws }) => wins + losses + draws > 0) ||
    myList.value.matches.some(({ joined, since }) => joined && Date.now() - since >= 2 * DAY_MS));
