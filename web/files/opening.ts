// The file that the reader has opened. It outlives the page, so that they can come back for another game.

import { signal } from "@preact/signals";
import type { GameRecord } from "#core/records/record";
import type { Result } from "#core/refusal";
import { t } from "../locales";
import { OPEN_PATH } from "../paths";
import { makeReviewPath } from "../review/link";
import { address, goTo } from "../router";
import { newClerk } from "./clerk";
import { describeFault } from "./describe-fault";

export const MOST_MEGABYTES = 10;
const MEGABYTE = 1024 * 1024;
/** Real games fill the megabytes first. Scraps of text that look like games would take minutes. */
const MOST_GAMES = 50_000;

export type Opening =
  | { readonly state: "waiting"; readonly fault?: string }
  | { readonly state: "reading"; readonly count: number }
  | { readonly state: "choosing"; readonly games: readonly Result<GameRecord>[] };

export const opening = signal<Opening>({ state: "waiting" });

const clerk = newClerk();

export const reviewPathOf = (record: GameRecord): string =>
  makeReviewPath({ record, firstMark: 0, side: null, from: OPEN_PATH });

/** Also gives up a file that is being read. */
export function closeFile(fault?: string): void {
  clerk.stop();
  opening.value = { state: "waiting", fault };
}

/** One game goes straight to its review. Several are offered as a choice. */
export async function openFile(file: Blob): Promise<void> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) return closeFile(t("fault.too-large", MOST_MEGABYTES));
  clerk.stop();
  const games = await readAll(file).catch(() => []);
  if (games.length > MOST_GAMES) return closeFile(t("fault.too-many", MOST_GAMES));
  const [first, second] = games;
  if (!first) return closeFile(t("fault.unreadable"));
  closeFile(second || first.ok ? undefined : describeFault(first.error));
  if (second) opening.value = { state: "choosing", games };
  else if (first.ok && address.value.pathname === OPEN_PATH) goTo(reviewPathOf(first.value));
}

async function readAll(file: Blob): Promise<Result<GameRecord>[]> {
  const games: Result<GameRecord>[] = [];
  opening.value = { state: "reading", count: 0 };
  await clerk.run("open", file);
  while (games.length <= MOST_GAMES) {
    const batch = await clerk.run("readMore");
    if (batch.length === 0) break;
    opening.value = { state: "reading", count: games.push(...batch) };
  }
  return games;
}
