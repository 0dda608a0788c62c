// The Web Worker that reads, writes and draws, so that the page needs none of the code for it.

import { expose } from "comlink";
import type { GameRecord } from "#core/games/record";
import { statedEncoding } from "#core/records/encoding";
import { type ReadGame, readGames } from "#core/records/read";
import { fileNameOf, writeGames } from "#core/records/write";
import { type EncodingChoice, encodingChoices, hasBrokenLetters } from "./encodings";
import { drawPicture } from "./picture";

/** Small enough that the page takes each batch in without a stutter. */
const GAMES_IN_BATCH = 200;

let unread: Iterator<ReadGame> = [].values();

const tasks = {
  /** With no encoding chosen, gives those to choose from if the file's own leaves broken letters. */
  async open(file: Blob, chosen?: string): Promise<EncodingChoice[]> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder(chosen ?? statedEncoding(bytes)).decode(bytes);
    unread = readGames(text)[Symbol.iterator]();
    return !chosen && hasBrokenLetters(text) ? encodingChoices(bytes) : [];
  },

  /** Empty at the end of the file. */
  readMore(): ReadGame[] {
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
