// The Web Worker that reads, writes and draws, so that the page needs none of the code for it.

import { expose } from "comlink";
import type { GameRecord } from "#core/games/record";
import { readGames } from "#core/records/read";
import { fileNameOf, writeGames } from "#core/records/write";
import type { Result } from "#core/refusal";
import { drawPicture } from "./picture";

/** Small enough that the page takes each batch in without a stutter. */
const GAMES_IN_BATCH = 200;

let unread: Iterator<Result<GameRecord>> = [].values();

const tasks = {
  async open(file: Blob): Promise<void> {
    unread = readGames(new Uint8Array(await file.arrayBuffer()))[Symbol.iterator]();
  },

  /** Empty at the end of the file. */
  readMore(): Result<GameRecord>[] {
    const batch = [];
    while (batch.length < GAMES_IN_BATCH) {
      const { done, value } = unread.next();
      if (done) break;
      batch.push(value);
    }
    return batch;
  },

  write: (records: readonly GameRecord[]) => ({
    ...writeGames(records),
    name: fileNameOf(records),
  }),

  draw: drawPicture,
};

export type FileTasks = typeof tasks;

expose(tasks);
