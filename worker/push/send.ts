import { encryptNotification } from "@block65/webcrypto-web-push";
import type { PushMessage } from "#core/match/notices";
import { logFailure } from "../log";
import type { Subscription } from "./subscription";

/** A phone that is off for a week still hears whose turn it is. */
const KEEP_FOR_SECONDS = 14 * 24 * 60 * 60;
const PATIENCE_MS = 10_000;

export type Delivery =
  { readonly verdict: "done" | "gone" } | { readonly verdict: "later"; readonly afterMs: number };

/** Never throws. `done` is also the verdict on a refusal that trying again would not mend. */
export async function sendPush(
  to: Subscription,
  message: PushMessage,
  authorize: (service: string, site: string) => Promise<string>,
): Promise<Delivery> {
  try {
    const plain = new TextEncoder().encode(JSON.stringify(message));
    const response = await fetch(to.endpoint, {
      method: "POST",
      headers: {
        Authorization: await authorize(new URL(to.endpoint).origin, to.site),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        TTL: String(KEEP_FOR_SECONDS),
        Urgency: "high",
      },
      body: await encryptNotification({ ...to, expirationTime: null }, plain, { pad: false }),
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    await response.body?.cancel();
    return deliveryOf(response);
  } catch (error) {
    // Only its name, since a network error may quote the endpoint, which is a secret.
    logFailure("push-failed", error instanceof Error ? error.name : "unknown");
    return { verdict: "later", afterMs: 0 };
  }
}

function deliveryOf({ status, ok, headers }: Response): Delivery {
  if (status === 404 || status === 410) return { verdict: "gone" };
  if (!ok) logFailure("push-refused", status);
  if (status !== 429 && status < 500) return { verdict: "done" };
  return { verdict: "later", afterMs: 1000 * (Number(headers.get("Retry-After")) || 0) };
}
