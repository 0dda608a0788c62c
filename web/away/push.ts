import { signal } from "@preact/signals";
import { postAsPlayer, request, type Trouble } from "../connection/api";
import { language } from "../locales";
import { SERVICE_WORKER_PATH } from "../paths";

export type PushState = "unknown" | "unsupported" | "blocked" | "off" | "on";

export const pushState = signal<PushState>("unknown");

const ROUTE = "/api/me/push";
const isSupported = () =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const bodyOf = (subscription: PushSubscription) => ({
  ...subscription.toJSON(),
  language: language.peek(),
});

async function subscriptionHere(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  return (await registration?.pushManager.getSubscription().catch(() => null)) ?? null;
}

/** Finds the state, and asks the reader nothing. */
export async function checkPush(): Promise<void> {
  if (!isSupported()) pushState.value = "unsupported";
  else if (Notification.permission === "denied") pushState.value = "blocked";
  else pushState.value = (await subscriptionHere()) ? "on" : "off";
}

/** Tells the server again, since the browser may have new players, endpoint or language. */
export async function renewPush(): Promise<void> {
  const subscription = isSupported() && (await subscriptionHere());
  if (subscription) await request("POST", ROUTE, bodyOf(subscription));
}

/** Call only from a press: the browser asks for permission. Returns any trouble. */
export async function turnPushOn(): Promise<Trouble | "no-push-service" | null> {
  if ((await Notification.requestPermission()) !== "granted") {
    await checkPush();
    return null;
  }
  const key = await request<{ key: string }>("GET", "/api/push-key");
  if (!key.ok) return key.trouble;
  const subscription = await subscribe(key.value.key).catch(() => null);
  if (!subscription) return "no-push-service";

  const stored = await postAsPlayer(ROUTE, bodyOf(subscription));
  if (!stored.ok) await subscription.unsubscribe();
  await checkPush();
  if (stored.ok) return null;
  return stored.trouble === "bad-request" ? "no-push-service" : stored.trouble;
}

/** If the server cannot be told now, the push service tells it at the next message. */
export async function turnPushOff(): Promise<null> {
  const subscription = await subscriptionHere();
  await subscription?.unsubscribe();
  if (subscription) await request("DELETE", ROUTE, { endpoint: subscription.endpoint });
  await checkPush();
  return null;
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  // Registering again fails where waiting for `ready` would wait for ever.
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Takes down what the reader has now seen for themselves. */
export async function dismissNotifications(path: string): Promise<void> {
  if (pushState.value !== "on" || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: path })) ?? []) shown.close();
}
