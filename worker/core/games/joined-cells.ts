// Lists with nothing between their moves, as gomoku programs copy them: `h8i9j10`.

import type { DraftMove } from "./format";
import { inLatin } from "./look-alikes";

/** Two cells could be one move, so it takes three. */
const JOINED = /^(?:[a-t]\d\d?[qrbnd]?-?){3}/i;

export const isJoined = (word: string): boolean => JOINED.test(inLatin(word));

/** If any word is joined, all are cut up. `move` captures one move; what it misses is kept too. */
export function cutJoined(words: readonly DraftMove[], move: RegExp): readonly DraftMove[] {
  if (!words.some(({ text }) => isJoined(text))) return words;
  return words.flatMap(({ text, number, annotations }) => {
    const parts = inLatin(text)
      .split(move)
      .filter((part) => part && part !== "-");
    return parts.map((part, index) => ({
      text: part,
      number: index === 0 ? number : undefined,
      annotations: index === parts.length - 1 ? annotations : undefined,
    }));
  });
}
