import { useEffect } from "preact/hooks";
import { checkPush, dismissNotifications, pushState, renewPush } from "./push";

/** For a player at a match's page. `readAt` changes whenever the page has news of the match. */
export function usePushUpkeep(matchId: string, readAt: number): void {
  // Renewed, since the reader may have become a new player by joining, or switched language.
  useEffect(() => void checkPush().then(renewPush), []);
  useEffect(() => void dismissNotifications(`/m/${matchId}`), [readAt, pushState.value]);
}
