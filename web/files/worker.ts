// The Web Worker that reads, writes and draws, so that the page needs none of the code for it.

import { expose } from "comlink";
import type { GameRecord } from "#core/games/record";
import { fileNameOf, writeGames } from "#core/records/write";
import type { EncodingChoice } from "./encodings";
import { type FoundGame, openBytes, type ZipFault } from "./opening";
import { drawPicture } from "./picture";
import { makeZip } from "./zip";

/** Small enough that the page takes each batch in without a stutter. */
const GAMES_IN_BATCH = 200;

let unread: Iterator<FoundGame> = [].values();

const tasks = {
  async open(
    file: Blob,
    mostBytes: number,
    chosen?: string,
  ): Promise<readonly EncodingChoice[] | ZipFault> {
    const opened = openBytes(new Uint8Array(await file.arrayBuffer()), mostBytes, chosen);
    if (typeof opened === "string") return opened;
    unread = opened.games[Symbol.iterator]();
    return opened.choices;
  },

  /** Empty at the end of the file. */
  readMore(): FoundGame[] {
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

  zip: makeZip,

  draw: drawPicture,
};

export type FileTasks = typeof tasks;

expose(tasks);
