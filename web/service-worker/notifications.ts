import { isWaiting, type ListedMatch } from "#core/match/listing";
import type { PushMessage } from "#core/match/notices";
import { showBadge } from "./badge";

declare const self: ServiceWorkerGlobalScope;

/** Every push is shown: iOS ends a subscription that gets silent ones. */
export async function showPush({ title, body, path }: PushMessage): Promise<void> {
  // One for each match, which sounds again when it is replaced.
  const options = { body, tag: path, renotify: true, icon: "/icon-192.png", badge: "/badge.png" };
  await self.registration.showNotification(title, options);

  const response = await fetch("/api/me/matches").catch(() => null);
  if (!response?.ok) return;
  const { matches }: { matches: ListedMatch[] } = await response.json();
  await showBadge(matches.filter(isWaiting).length);
}

export async function openFromNotification(notification: Notification): Promise<void> {
  notification.close();
  const path = notification.tag;
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  // A tab's URL here is the one that it was loaded with, so it is also told where to be.
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  if (!tab) return void (await self.clients.openWindow(path));
  tab.postMessage({ show: path });
  await tab.focus();
}

export async function renewSubscription(event: PushSubscriptionChangeEvent): Promise<void> {
  const options = event.oldSubscription?.options;
  const renewed =
    event.newSubscription ?? (options && (await self.registration.pushManager.subscribe(options)));
  if (renewed) await fetch("/api/me/push", { method: "POST", body: JSON.stringify(renewed) });
}
