// The file that the reader has opened. It outlives the page, so that they can come back for another game.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "#core/games/record";
import type { RecordProblem } from "#core/records/read";
import type { Refusal, Result } from "#core/refusal";
import { t } from "../locales";
import { address, goTo, OPEN_PATH } from "../ui/navigation";
import { newClerk } from "./clerk";
import { makeReviewPath } from "./review-link";

export const MOST_MEGABYTES = 10;
const MEGABYTE = 1024 * 1024;
/** Real games fill the megabytes first. Scraps of text that look like games would take minutes. */
const MOST_GAMES = 50_000;

export type Importing =
  | { readonly state: "waiting"; readonly fault?: string }
  | { readonly state: "reading"; readonly count: number }
  | { readonly state: "choosing"; readonly games: readonly Result<GameRecord>[] };

export const importing = signal<Importing>({ state: "waiting" });

const clerk = newClerk();

export const reviewPathOf = (record: GameRecord): string =>
  makeReviewPath({ record, firstMark: 0, side: null, from: OPEN_PATH });

/** Also gives up a file that is being read. */
export function closeFile(fault?: string): void {
  clerk.stop();
  importing.value = { state: "waiting", fault };
}

/** One game goes straight to its review. Several are offered as a choice. */
export async function importFile(file: Blob): Promise<void> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) return closeFile(t("fault.too-large", MOST_MEGABYTES));
  clerk.stop();
  const games = await readAll(file).catch(() => []);
  if (games.length > MOST_GAMES) return closeFile(t("fault.too-many", MOST_GAMES));
  const [first, second] = games;
  if (!first) return closeFile(t("fault.unreadable"));
  closeFile(second || first.ok ? undefined : describeFault(first.error));
  if (second) importing.value = { state: "choosing", games };
  else if (first.ok && address.value.pathname === OPEN_PATH) goTo(reviewPathOf(first.value));
}

async function readAll(file: Blob): Promise<Result<GameRecord>[]> {
  const games: Result<GameRecord>[] = [];
  importing.value = { state: "reading", count: 0 };
  await clerk.run("open", file);
  while (games.length <= MOST_GAMES) {
    const batch = await clerk.run("readMore");
    if (batch.length === 0) break;
    importing.value = { state: "reading", count: games.push(...batch) };
  }
  return games;
}

/** The game, the move and the cause, in the reader's language. */
export function describeFault({ game = 1, moveNumber, move, value, ...refusal }: Refusal): string {
  const problem = refusal.problem as RecordProblem;
  if (problem === "empty" || problem === "unrecognised") return t(`fault.${problem}`);
  const quoted = move ?? value;
  const place = [
    t("fault.game", game),
    moveNumber && t("fault.move", moveNumber),
    quoted && t("fault.quote", quoted),
  ];
  return `${place.filter(Boolean).join(", ")}: ${t(`fault.${problem}`)}`;
}

/** Opens a file that is dropped anywhere on the page. Says whether one is being held over it. */
export function useFileDrop(): boolean {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    const lifetime = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (file?: File) => void) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          handle(event.dataTransfer.files[0]);
        },
        { signal: lifetime.signal },
      );
    on("dragover", () => setIsHeld(true));
    on("dragleave", () => setIsHeld(false));
    on("drop", (file) => {
      setIsHeld(false);
      if (!file) return;
      if (address.value.pathname !== OPEN_PATH) goTo(OPEN_PATH);
      void importFile(file);
    });
    return () => lifetime.abort();
  }, []);
  return isHeld;
}
