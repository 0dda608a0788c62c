// From the bytes of a game file, or of a zip of them, to their games.

import { statedEncoding } from "#core/records/encoding";
import { type ReadGame, readGames } from "#core/records/read";
import { WorkLimit } from "#core/records/work";
import { type EncodingChoice, encodingChoices, hasBrokenLetters } from "./encodings";
import { isZip, parseZip } from "./zip";

/** `file` is its name in a zip. */
export type FoundGame = ReadGame & { readonly file?: string };

export interface Opened {
  readonly games: Iterable<FoundGame>;
  /** Encodings to choose from, if none was chosen and a file's own leaves broken letters. */
  readonly choices: readonly EncodingChoice[];
}

export type ZipFault = "too-large" | "bad-zip";

export function openBytes(
  bytes: Uint8Array,
  mostBytes: number,
  chosen?: string,
): Opened | ZipFault {
  if (isZip(bytes)) return openZip(bytes, mostBytes, chosen);
  const text = decode(bytes, chosen);
  const choices = !chosen && hasBrokenLetters(text) ? encodingChoices(bytes) : [];
  return { games: readGames(text), choices };
}

const decode = (bytes: Uint8Array, chosen?: string): string =>
  new TextDecoder(chosen ?? statedEncoding(bytes)).decode(bytes);

/** The chosen encoding is for those files that need one. */
function openZip(zip: Uint8Array, mostBytes: number, chosen?: string): Opened | ZipFault {
  const files = parseZip(zip, mostBytes);
  if (typeof files === "string") return files;
  let choices: EncodingChoice[] = [];
  const texts = files.map(([file, bytes]) => {
    const text = decode(bytes);
    if (!hasBrokenLetters(text)) return { file, text };
    if (!chosen && choices.length === 0) choices = encodingChoices(bytes);
    return { file, text: decode(bytes, chosen) };
  });
  return { games: gamesIn(texts), choices };
}

function* gamesIn(texts: readonly { file: string; text: string }[]): Iterable<FoundGame> {
  const work = new WorkLimit(texts.reduce((length, { text }) => length + text.length, 0));
  for (const { file, text } of texts) {
    for (const read of readGames(text, work)) yield { ...read, file };
    if (work.isExceeded) return;
  }
}
