// This browser's push subscription, and the control that turns it on and off.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { slot } from "../browser/storage";
import { language, t } from "../locales";
import { isNewPlayer, postAsPlayer, request } from "../session/api";
import { Button } from "../ui/button";
import { type ErrorCode, ErrorMessage } from "../ui/error-message";
import { SERVICE_WORKER_PATH } from "../ui/paths";

export type PushState = "unknown" | "unsupported" | "blocked" | "off" | "on";

export const pushState = signal<PushState>("unknown");

/** A slow match is opened at every move, and each renewal is three requests. */
const lastSent = slot("localStorage", "push.sent");

const ROUTE = "/api/me/push";
const isSupported = () =>
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

const bodyOf = (subscription: PushSubscription) => ({
  ...subscription.toJSON(),
  language: language.peek(),
});

export async function subscriptionHere(): Promise<PushSubscription | null> {
  if (!isSupported()) return null;
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  return (await registration?.pushManager.getSubscription().catch(() => null)) ?? null;
}

/** Finds the state, and asks the reader nothing. */
async function checkPush(): Promise<void> {
  if (!isSupported()) pushState.value = "unsupported";
  else if (Notification.permission === "denied") pushState.value = "blocked";
  else pushState.value = (await subscriptionHere()) ? "on" : "off";
}

/** Tells the server again, since the browser may have new players, endpoint or language. */
export async function renewPush(onlyIfChanged = false): Promise<void> {
  const subscription = await subscriptionHere();
  if (!subscription) return;
  const body = bodyOf(subscription);
  if (onlyIfChanged && !isNewPlayer() && lastSent.read() === JSON.stringify(body)) return;
  if ((await request("POST", ROUTE, body)).ok) lastSent.write(JSON.stringify(body));
}

/** Call only from a press: the browser asks for permission. Returns any error. */
async function turnPushOn(): Promise<ErrorCode | null> {
  if ((await Notification.requestPermission()) !== "granted") {
    await checkPush();
    return null;
  }
  const key = await request<{ key: string }>("GET", "/api/push-key");
  if (!key.ok) return key.error;
  const subscription = await subscribe(key.value.key).catch(console.error);
  if (!subscription) return "no-push-service";

  const stored = await postAsPlayer(ROUTE, bodyOf(subscription));
  if (!stored.ok) await subscription.unsubscribe();
  await checkPush();
  if (stored.ok) return null;
  return stored.error === "bad-request" ? "no-push-service" : stored.error;
}

/** If the server cannot be told now, the push service tells it at the next message. */
async function turnPushOff(): Promise<null> {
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
async function dismissNotifications(path: string): Promise<void> {
  if (pushState.value !== "on" || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: path })) ?? []) shown.close();
}

/** For a player at a match's page. `readAt` changes whenever the page has news of the match. */
export function usePushUpkeep(matchId: string, readAt: number): void {
  // Renewed, since the reader may have become a new player by joining, or switched language.
  useEffect(() => void checkPush().then(() => renewPush(true)), [language.value]);
  useEffect(() => void dismissNotifications(`/m/${matchId}`), [readAt, pushState.value]);
}

export function Notifications() {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<ErrorCode | null>(null);
  useEffect(() => void checkPush(), []);
  const state = pushState.value;

  async function toggle() {
    setIsBusy(true);
    setError(await (state === "on" ? turnPushOff() : turnPushOn()));
    setIsBusy(false);
  }

  return (
    <>
      <p role="status">{state !== "unknown" && t(`push.${state}`)}</p>
      {(state === "on" || state === "off") && (
        <Button look={state === "off" ? "primary" : undefined} disabled={isBusy} onClick={toggle}>
          {t(state === "on" ? "push.turnOff" : "push.turnOn")}
        </Button>
      )}
      <ErrorMessage error={error} />
    </>
  );
}
