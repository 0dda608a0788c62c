import { openFromNotification, renewSubscription, showPush } from "./notifications";
import { answer, keepRelease } from "./offline";
import { worker } from "./scope";

// A new release takes over at once. That is safe, since older releases' files are kept for the
// tabs that run them.
worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", answer);

worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.waitUntil(openFromNotification(event.notification));
});
worker.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(renewSubscription(event));
});
