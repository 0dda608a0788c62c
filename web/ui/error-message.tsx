import type { Refusal, RefusalCode } from "#core/refusal";
import { t } from "../locales";

// Why something did not happen, and how that is put to the player.

/** The kinds of `not-allowed` that a player can meet through no fault of the page. */
const PROBLEMS = ["barred", "closed", "round-limit", "browser-full"] as const;

/** Why something did not happen: the match refused it, or it failed on the way. */
export type ErrorCode =
  | RefusalCode
  | (typeof PROBLEMS)[number]
  | "network"
  | "declined"
  | "not-resigned"
  | "unsaved"
  | "unplayable"
  | "engine-missing"
  | "engine-failed";

export const errorCodeOf = ({ code, problem }: Refusal): ErrorCode =>
  PROBLEMS.find((known) => known === problem) ?? code;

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
  unplayable: "error.unplayable",
  "engine-missing": "error.engineMissing",
  "engine-failed": "error.engineFailed",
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
