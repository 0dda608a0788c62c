// The file that the reader has opened. It outlives the page, so that they can come back for another game.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { GameRecord } from "#core/games/record";
import { StartError } from "../browser/background";
import { t } from "../locales";
import { IMPORT_PATH } from "../ui/paths";
import { newFileWorker } from "./background";
import type { EncodingChoice } from "./encodings";
import { describeFault } from "./faults";
import type { FoundGame } from "./opening";
import { makeReviewPath } from "./review-link";

export const MOST_MEGABYTES = 10;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** Real games fill the megabytes first. Scraps of text that look like games would take minutes. */
const MOST_GAMES = 50_000;

export type Importing =
  | { readonly state: "waiting"; readonly fault?: string; readonly otherwise?: GameRecord }
  | { readonly state: "reading"; readonly count: number }
  | { readonly state: "garbled"; readonly file: Blob; readonly choices: readonly EncodingChoice[] }
  | { readonly state: "read"; readonly record: GameRecord }
  | { readonly state: "choosing"; readonly games: readonly FoundGame[] };

export const importing = signal<Importing>({ state: "waiting" });

const reader = newFileWorker();

export const reviewPathOfGame = (record: GameRecord): string =>
  makeReviewPath({ record, side: null, from: IMPORT_PATH });

/** Also gives up a file that is being read. */
export function closeFile(fault?: string): void {
  settle({ state: "waiting", fault });
}

function settle(next: Importing): void {
  reader.stop();
  importing.value = next;
}

export async function importFile(file: Blob, encoding?: string): Promise<void> {
  if (file.size > MOST_BYTES) return closeFile(t("fault.too-large", MOST_MEGABYTES));
  settle({ state: "reading", count: 0 });
  try {
    const choices = await reader.run(async (tasks) => tasks.open(file, MOST_BYTES, encoding));
    if (choices === "too-large") return closeFile(t("fault.too-large-zip", MOST_MEGABYTES));
    if (choices === "bad-zip") return closeFile(t("fault.bad-zip"));
    settle(choices.length > 0 ? { state: "garbled", file, choices } : offerOf(await readAll()));
  } catch (error) {
    closeFile(t(error instanceof StartError ? "fault.noReader" : "fault.unreadable"));
  }
}

/** Pasted text is already decoded, whatever encoding it names. */
export const importText = (text: string): Promise<void> => importFile(new Blob([text]), "utf-8");

function offerOf(games: readonly FoundGame[]): Importing {
  const [first, second] = games;
  if (!first) return { state: "waiting", fault: t("fault.empty") };
  if (games.length > MOST_GAMES)
    return { state: "waiting", fault: t("fault.too-many", MOST_GAMES) };
  if (second) return { state: "choosing", games };
  if (first.ok) return { state: "read", record: first.value };
  return { state: "waiting", fault: describeFault(first.error), otherwise: first.otherwise };
}

async function readAll(): Promise<FoundGame[]> {
  const games: FoundGame[] = [];
  while (games.length <= MOST_GAMES) {
    const batch = await reader.run((tasks) => tasks.readMore());
    if (batch.length === 0) break;
    importing.value = { state: "reading", count: games.push(...batch) };
  }
  return games;
}

/** Opens a file that is dropped anywhere on the page. Says whether one is being held over it. */
export function useFileDrop(): boolean {
  const { route } = useLocation();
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
      if (location.pathname !== IMPORT_PATH) route(IMPORT_PATH);
      void importFile(file);
    });
    return () => lifetime.abort();
  }, []);
  return isHeld;
}
