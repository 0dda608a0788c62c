import type { Answer } from "./api";

const FIRST_PAUSE_MS = 400;
/** Up to here the pause doubles, as suits a short outage. */
const BRISK_UNTIL_MS = 15_000;
const DOUBLINGS = Math.ceil(Math.log2(BRISK_UNTIL_MS / FIRST_PAUSE_MS));
const SLOW_GROWTH = 1.25;
/** A site whose quota is spent is down for hours. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/** How long to wait before trying again, after this many earlier failures in a row. */
export function pauseAfter(failures: number): number {
  const pause =
    failures < DOUBLINGS
      ? FIRST_PAUSE_MS * 2 ** failures
      : Math.min(BRISK_UNTIL_MS * SLOW_GROWTH ** (failures - DOUBLINGS), LONGEST_PAUSE_MS);
  // The jitter spreads out the clients that one restart dropped together.
  return pause * (0.5 + Math.random() / 2);
}

/** Asks again for as long as the server's answer is to slow down. */
export async function patiently<Value>(ask: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
  for (let failures = 0; ; failures++) {
    const answer = await ask();
    if (answer.ok || answer.error !== "rate-limited") return answer;
    await new Promise((resolve) => setTimeout(resolve, pauseAfter(failures)));
  }
}
