import { pluralsOf } from "../../../worker/core/language";

const plural = pluralsOf("en");
const GAMES = { one: "# game", other: "# games" };

export const en = {
  "save.heading": "Save or copy",
  "save.game": "This game",
  "save.round": (round: number) => `Round ${round}`,
  "save.series": (rounds: number) => `The whole series of ${rounds}`,
  "save.position": "This position",
  "save.file": "Save file",
  "save.picture": "Save picture",
  "save.copy": "Copy",
  "save.copied": "Copied",
  "save.copyByHand":
    "This browser does not allow copying. Select the text below, and copy it from there.",
  "save.failed": "That could not be made. Reload the page, then try again.",

  "open.heading": "Open a game",
  "open.lead": "Review it, or play on from any position. It is read here, and sent nowhere.",
  "open.choose": "Choose a file",
  "open.drop": (megabytes: number) =>
    `Or drop one here: PGN, SGF or PSQ, up to ${megabytes}\u00a0MB.`,
  "open.paste": "Or paste a game, a position or a list of moves",
  "open.go": "Open",
  "open.another": "Open another",
  "open.reading": (games: number) => `Reading… ${plural(games, GAMES)} so far.`,
  "open.found": (games: number) => `This file has ${plural(games, GAMES)}.`,
  "open.bad": (games: number) => `${games} cannot be read.`,
  "open.showBad": "Show those",
  "open.showAll": "Show all",
  "open.find": "Find a player or a date",
  "open.none": "No game matches that.",
  "open.more": (count: number) => `Show more (${count})`,
  "open.players": (first: string, second: string) => `${first} – ${second}`,
  "open.unnamed": (number: number) => `Game ${number}`,
  "open.moves": (moves: number) => plural(moves, { one: "# move", other: "# moves" }),

  "fault.too-large": (megabytes: number) =>
    `This is larger than ${megabytes} MB. Split it, and open one part at a time.`,
  "fault.too-many": (games: number) =>
    `This has more than ${plural(games, GAMES)}. Split it, and open one part at a time.`,
  "fault.unreadable": "It could not be read. Reload the page, then try again.",
  "fault.game": (game: number) => `Game ${game}`,
  "fault.move": (move: number) => `move ${move}`,
  "fault.quote": (text: string) => `“${text}”`,
  "fault.empty": "There is nothing in it.",
  "fault.unrecognised": "This is not a game file, a position or a list of moves.",
  "fault.unsupported": "this game, rule or size of board is not played here.",
  "fault.position": "its starting position is not a possible one.",
  "fault.setup": "its marks cannot have been played in turn.",
  "fault.syntax": "this text does not belong here.",
  "fault.truncated": "it is cut off before its end.",
  "fault.after-end": "this comes after the end of the game.",
  "fault.too-long": "it has more moves than a match can hold.",
  "fault.unreadable-move": "this is not a move.",
  "fault.illegal-move": "this move is not legal.",
  "fault.ambiguous-move": "this could mean more than one move.",
  "fault.out-of-turn": "it is the other side’s turn.",
};
