// What can be wrong with a file, and the refusal that says so.
import { LIMITS } from "../limits";
import { type Refused, refuse } from "../refusal";
import { clip } from "./fields";

export type MoveProblem = "unreadable-move" | "illegal-move" | "ambiguous-move" | "out-of-turn";

export type RecordProblem =
  | "empty"
  | "unrecognised"
  | "unsupported"
  | "position"
  | "setup"
  | "syntax"
  | "truncated"
  | "after-end"
  | "too-long"
  | MoveProblem;

export interface Fault {
  readonly problem: RecordProblem;
  /** The move, or the text that stands where one should. */
  readonly move?: string;
  readonly ply?: number;
  readonly moveNumber?: number;
  /** What is unsupported: its kind, and its name in the file. */
  readonly field?: string;
  readonly value?: string;
  /** A sentence that says more, in the English message only. */
  readonly detail?: string;
}

const LONGEST_QUOTE = 24;

const CAUSES: Readonly<Record<RecordProblem, string>> = {
  empty: "The file is empty.",
  unrecognised: "This is not a game file, a position or a list of moves.",
  unsupported: "It cannot be played here.",
  position: "The position is not sound.",
  setup: "The stones on the board cannot be turned into moves played in turn.",
  syntax: "This text does not belong here.",
  truncated: "The game is cut off: its result or a closing bracket is missing.",
  "after-end": "This comes after the end of the game.",
  "too-long": `A game can have at most ${LIMITS.pliesInRound} plies.`,
  "unreadable-move": "This is not a move.",
  "illegal-move": "This move is not legal.",
  "ambiguous-move": "This could mean more than one move.",
  "out-of-turn": "It is the other side's turn.",
};

export const unsupported = (field: string, value: string | number): Fault => ({
  problem: "unsupported",
  field,
  value: String(value),
});

export const badFile = (problem: "empty" | "unrecognised"): Refused =>
  refuse("bad-record", CAUSES[problem], { problem, game: 1 });

/** `game` is its number in the file. */
export function badGame(game: number, { detail, ...fault }: Fault): Refused {
  const facts = { ...fault, game };
  if (fault.move !== undefined) facts.move = clip(fault.move, LONGEST_QUOTE);
  if (fault.value !== undefined) facts.value = clip(fault.value, LONGEST_QUOTE);

  const place = [
    `Game ${game}`,
    facts.moveNumber && `move ${facts.moveNumber}`,
    facts.move && `"${facts.move}"`,
    facts.field && `${facts.field} "${facts.value}"`,
  ];
  const cause = [CAUSES[fault.problem], detail].filter(Boolean).join(" ");
  return refuse("bad-record", `${place.filter(Boolean).join(", ")}: ${cause}`, facts);
}
