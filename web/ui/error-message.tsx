import { t } from "../locales";
import type { ErrorCode } from "../session/api";

/** Refusals that are not here mean a fault in the page, not in anything that the player did. */
const MESSAGES = {
  network: "error.network",
  "no-identity": "error.cookies",
  "seat-taken": "error.seatTaken",
  stale: "error.overtaken",
  "rate-limited": "error.rateLimited",
  "not-allowed": "error.notNow",
  "round-over": "error.notNow",
  "round-limit": "error.roundLimit",
  "browser-full": "error.browserFull",
  barred: "error.barred",
  closed: "result.cancelled.why",
  declined: "error.declined",
  "not-resigned": "error.notResigned",
  unsaved: "error.unsaved",
  computer: "error.computer",
  unavailable: "error.unavailable",
} as const satisfies Partial<Record<ErrorCode, string>>;

type Key = (typeof MESSAGES)[keyof typeof MESSAGES];

export function ErrorMessage({ error }: { error: ErrorCode | null }) {
  if (!error) return null;
  const keys: Partial<Record<ErrorCode, Key>> = MESSAGES;
  return (
    <p class="error" data-error={error} role="alert">
      {t(keys[error] ?? "error.refused")}
    </p>
  );
}
