import { openFromNotification, renewSubscription, takePush } from "./notifications";
import { answer, keepRelease } from "./offline";

declare const self: ServiceWorkerGlobalScope;

// A new release takes over at once. That is safe, since older releases' files are kept for the
// tabs that run them.
self.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", answer);

self.addEventListener("push", (event) => event.waitUntil(takePush(event.data?.json())));
self.addEventListener("notificationclick", (event) => {
  event.waitUntil(openFromNotification(event.notification));
});
self.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(renewSubscription(event));
});
