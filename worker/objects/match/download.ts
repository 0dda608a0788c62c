import type { View } from "#core/protocol";
import { recordOf } from "#core/records/of-round";
import type { GameRecord } from "#core/records/record";
import { fileNameOf, type GameFile, writeGames } from "#core/records/write";
import { NO_SUCH_ROUND, ok, type Result } from "#core/refusal";
import type { MatchStore } from "./match-store";

export type Rounds = number | "latest" | "all";

export interface Download extends GameFile {
  readonly fileName: string;
}

export function downloadOf(view: View, rounds: Rounds, store: MatchStore): Result<Download> {
  if (rounds === "all") {
    const series = [...store.finishedRounds(), view];
    return fileOf(series.map((round, index) => recordOf(view, index + 1, round)));
  }
  const number = rounds === "latest" ? view.round : rounds;
  const round = number === view.round ? view : store.finishedRound(number);
  return round ? fileOf([recordOf(view, number, round)]) : NO_SUCH_ROUND;
}

const fileOf = (records: readonly GameRecord[]) =>
  ok({ ...writeGames(records), fileName: fileNameOf(records) });
