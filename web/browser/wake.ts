const TICK_MS = 1000;
const SLEEP_GAP_MS = 5000;

/** Calls back when the device or the page wakes, or the network returns, until `signal` aborts. */
export function onWake(callback: () => void, signal: AbortSignal): void {
  let tickedAt = Date.now();
  const wake = () => {
    tickedAt = Date.now();
    if (!document.hidden) callback();
  };
  addEventListener("online", callback, { signal });
  document.addEventListener("visibilitychange", wake, { signal });

  // A laptop that sleeps with the page in view fires no event, but its timers stand still.
  const ticker = setInterval(() => {
    if (Date.now() - tickedAt > SLEEP_GAP_MS) wake();
    tickedAt = Date.now();
  }, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
}
