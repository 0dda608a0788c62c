const TICK_MS = 1000;
const SLEEP_GAP_MS = 5000;

/** Calls back when the device or the page wakes, or the network returns, until `signal` aborts. */
export function onWake(callback: () => void, signal: AbortSignal): void {
  const whenVisible = () => document.hidden || callback();
  addEventListener("online", callback, { signal });
  document.addEventListener("visibilitychange", whenVisible, { signal });

  // A laptop that sleeps with the page in view fires no event, but its timers stand still.
  let tickedAt = Date.now();
  const ticker = setInterval(() => {
    const gap = Date.now() - tickedAt;
    tickedAt += gap;
    if (gap > SLEEP_GAP_MS) whenVisible();
  }, TICK_MS);
  // A hidden page's timers are slowed too, and that gap is no sleep.
  document.addEventListener("visibilitychange", () => (tickedAt = Date.now()), { signal });
  signal.addEventListener("abort", () => clearInterval(ticker));
}
