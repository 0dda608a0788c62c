import type { Trouble } from "../connection/api";
import { t } from "./words";

/** Refusals that are not here mean a fault in the page, not in anything that the player did. */
const MESSAGES = {
  network: "trouble.network",
  "no-identity": "trouble.cookies",
  "seat-taken": "trouble.seatTaken",
  stale: "trouble.overtaken",
  "rate-limited": "trouble.rateLimited",
  "not-allowed": "trouble.notNow",
  "round-over": "trouble.notNow",
  "round-limit": "trouble.roundLimit",
  "browser-full": "trouble.browserFull",
  barred: "trouble.barred",
  closed: "result.cancelled.why",
  declined: "trouble.declined",
  "not-resigned": "trouble.notResigned",
  unsaved: "trouble.unsaved",
  computer: "trouble.computer",
  unavailable: "trouble.unavailable",
} as const satisfies Partial<Record<Trouble, string>>;

type Key = (typeof MESSAGES)[keyof typeof MESSAGES];

export function TroubleNote({ trouble }: { trouble: Trouble | null }) {
  if (!trouble) return null;
  const keys: Partial<Record<Trouble, Key>> = MESSAGES;
  return (
    <p class="trouble" data-trouble={trouble} role="alert">
      {t(keys[trouble] ?? "trouble.refused")}
    </p>
  );
}
