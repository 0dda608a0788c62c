// Shared by the page and the service worker.
import type { ListedMatch } from "#core/protocol";

export const isWaiting = ({ yourTurn, hidden }: ListedMatch): boolean => yourTurn && !hidden;

/** On the installed app's icon. Many browsers have no badge, and some refuse it to a tab. */
export async function showBadge(count: number): Promise<void> {
  if ("setAppBadge" in navigator) await navigator.setAppBadge(count).catch(() => {});
}
