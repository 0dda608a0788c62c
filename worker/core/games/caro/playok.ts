// Gomoku as PlayOK writes it: PGN whose moves include the choice of colours in the opening.

import { other } from "#core/sides";
import type { Clues, Draft, DraftMove } from "../format";
import type { CaroOptions } from "./game";

/** The number of the game, and the size of its board. */
const GAME_TYPE = /^61(?:, ?(\d+))?(?!\d)/;
const USUAL_SIZE = 15;

/** Null if the game is not PlayOK's gomoku. */
export function playOkOptions({ tags }: Clues): CaroOptions[] | null {
  const gameType = GAME_TYPE.exec(tags.get("gametype") ?? "");
  if (!gameType) return null;
  const size = Number(gameType[1] ?? USUAL_SIZE);
  return [
    { size, rule: "exact", opening: "free" },
    { size, rule: "freestyle", opening: "free" },
  ];
}

/** The choice is made by the time that five stones are down, with a turn left out for some. */
const LONGEST_OPENING = 10;

const isStone = ({ text }: DraftMove, turn: number) =>
  turn >= LONGEST_OPENING || !/^(white|black|--)$/.test(text);

/**
 * The players take turns to write a word, and the tags and the result name them as they sat down.
 * So after an odd number of words that are not stones, they have changed colours.
 */
export function withoutColourChoice(draft: Draft): Draft {
  const { moves, names, result } = draft;
  const stones = moves.filter(isStone);
  if (stones.length === moves.length) return draft;
  // The numbers count the other words too.
  const played = { ...draft, moves: stones.map((stone) => ({ ...stone, number: undefined })) };
  if ((moves.length - stones.length) % 2 === 0) return played;
  return {
    ...played,
    names: [names[1], names[0]],
    result: result && { ...result, winner: result.winner === null ? null : other(result.winner) },
  };
}
