// The file that the reader has opened. It outlives the page, so that they can come back for another game.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { GameRecord } from "#core/games/record";
import type { RecordProblem } from "#core/records/read";
import type { Refusal, Result } from "#core/refusal";
import { Mark } from "#core/sides";
import { Background, StartError } from "../browser/background";
import { t } from "../locales";
import { IMPORT_PATH } from "../ui/paths";
import { makeReviewPath } from "./review-link";
import type { FileTasks } from "./worker";

export const MOST_MEGABYTES = 10;
const MEGABYTE = 1024 * 1024;
/** Real games fill the megabytes first. Scraps of text that look like games would take minutes. */
const MOST_GAMES = 50_000;

export type Importing =
  | { readonly state: "waiting"; readonly fault?: string }
  | { readonly state: "reading"; readonly count: number }
  | { readonly state: "read"; readonly record: GameRecord }
  | { readonly state: "choosing"; readonly games: readonly Result<GameRecord>[] };

export const importing = signal<Importing>({ state: "waiting" });

const reader = new Background<FileTasks>(() => new Worker(new URL("./worker.ts", import.meta.url)));

export const reviewPathOfGame = (record: GameRecord): string =>
  makeReviewPath({ record, firstMark: Mark.X, side: null, from: IMPORT_PATH });

/** Also gives up a file that is being read. */
export function closeFile(fault?: string): void {
  reader.stop();
  importing.value = { state: "waiting", fault };
}

export async function importFile(file: Blob): Promise<void> {
  if (file.size > MOST_MEGABYTES * MEGABYTE) return closeFile(t("fault.too-large", MOST_MEGABYTES));
  reader.stop();
  try {
    offer(await readAll(file));
  } catch (error) {
    closeFile(t(error instanceof StartError ? "fault.noReader" : "fault.unreadable"));
  }
}

function offer(games: readonly Result<GameRecord>[]): void {
  const [first, second] = games;
  reader.stop();
  if (games.length > MOST_GAMES) closeFile(t("fault.too-many", MOST_GAMES));
  else if (second) importing.value = { state: "choosing", games };
  else if (first?.ok) importing.value = { state: "read", record: first.value };
  else closeFile(first ? describeFault(first.error) : t("fault.empty"));
}

async function readAll(file: Blob): Promise<Result<GameRecord>[]> {
  const games: Result<GameRecord>[] = [];
  importing.value = { state: "reading", count: 0 };
  await reader.run((tasks) => tasks.open(file));
  while (games.length <= MOST_GAMES) {
    const batch = await reader.run((tasks) => tasks.readMore());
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
