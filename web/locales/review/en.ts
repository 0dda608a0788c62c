import type { KindLetter } from "#core/games/chess/pieces";
import { pluralsOf } from "#core/language";

const plural = pluralsOf("en");

const KINDS = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", d: "dragon", k: "king" };
const PIECES = { one: "a piece", other: "# pieces" };
const POINTS = { one: "a point", other: "# points" };
const MOVES = { one: "one move", other: "# moves" };

export const en = {
  title: (game: string) => `Review: ${game}`,
  working: "Looking through the game…",
  after: (move: string) => `After ${move}`,
  wouldPlay: (move: string) => `The computer would play ${move}.`,
  point: (number: number, count: number) => `Turning point ${number} of ${count}`,
  aside: (move: string) => `Trying ${move}`,
  variation: (move: string) => `Variation: ${move}`,
  event: (name: string) => `Event: ${name}`,
  lostNotes: "This link could not hold the game’s comments and variations, so they are neither shown nor saved.",
  accuracy: (first: string, second: string) => `Accuracy: ${first}, ${second}.`,

  broken: {
    heading: "This review cannot be opened",
    text: "Its link was cut short or changed. Ask for it again, or open the game’s file.",
  },

  errors: {
    "engine-missing": "The computer could not start. You can still step through the moves, and try others.",
    "engine-failed": "The computer broke down on this game. You can still step through the moves, and try others.",
  },

  graph: {
    label: "Who stood better, move by move",
    at: (move: number, outlook: string) => `Move ${move}. ${outlook}`,
  },

  outlook: {
    level: "The game is level.",
    better: (name: string) => `Better for ${name}.`,
    winning: (name: string) => `Winning for ${name}.`,
    yoursBetter: "You stand better.",
    yoursWinning: "You are winning.",
  },

  start: {
    points: (count: number) => `This game had ${plural(count, { one: "one turning point", other: "# turning points" })}.`,
    try: "Make a move to try it out.",
    none: "Neither side made a serious mistake.",
  },

  judged: {
    slip: (move: string) => `${move} was a slip.`,
    mistake: (move: string) => `${move} was a mistake.`,
    blunder: (move: string) => `${move} was a blunder.`,
    better: (move: string) => `Better was ${move}.`,
    show: "See the better move",
  },

  sign: {
    slip: "slip",
    mistake: "mistake",
    blunder: "blunder",
  },

  tool: {
    point: "Turning point",
    playOn: "Play on",
  },

  playOn: {
    heading: "Play on from here",
    next: (side: string) => `${side}, to move`,
    computer: "Against the computer",
    who: "With a friend",
    anyone: "Anyone, by a link",
    friend: "Send to a friend",
  },

  why: {
    named: (move: string, reason: string) => `${move} ${reason}.`,
    unnamed: (reason: string) => `It ${reason}.`,
    unknown: "The computer has no simple reason to give.",
    show: "Show why",
    showExpected: "Show the reply",
    expected: (move: string) => `The computer’s line after ${move}.`,
  },

  guide: {
    at: (move: string, number: number, count: number) => `${move} (${number} of ${count})`,
    next: "Next move",
    leave: "Leave this line",
  },

  best: {
    open: "Think longer",
    heading: "The best moves",
    thinking: "The computer is thinking…",
    share: (side: string) => `Each figure is the chance of a win for ${side}, with a draw as half.`,
  },

  /** Each follows the name of a move. */
  reasons: {
    "chess.allowsMate": (moves: number) => `allows mate in ${moves}`,
    "chess.missesMate": (moves: number) => `misses mate in ${moves}`,
    "chess.stalemate": () => "gives stalemate, which is a draw",
    "chess.allowsDraw": () => "lets the game end in a draw",
    "chess.hangs": (kind: KindLetter) => `leaves ${kind === "p" ? "a" : "the"} ${KINDS[kind]} to be taken`,
    "chess.allowsFork": (one: KindLetter, other: KindLetter) => `allows a fork of ${KINDS[one]} and ${KINDS[other]}`,
    "chess.pin": (kind: KindLetter) => `loses the ${KINDS[kind]} to a pin`,
    "chess.skewer": (kind: KindLetter) => `loses the ${KINDS[kind]} to a skewer`,
    "chess.discovery": (kind: KindLetter) => `loses the ${KINDS[kind]} to a discovered attack`,
    "chess.allowsPromotion": () => "lets a pawn promote",
    "chess.loses": (kind: KindLetter) => `loses a ${KINDS[kind]}`,
    "chess.trades": (lost: KindLetter, won: KindLetter) => `loses a ${KINDS[lost]} for a ${KINDS[won]}`,
    "chess.losesPoints": (points: number) => `loses ${plural(points, POINTS)} of material`,
    "chess.costsLater": (points: number) => `loses ${plural(points, POINTS)} in the computer’s line`,
    "chess.losesCastling": () => "gives up the right to castle",
    "chess.losesTime": (kind: KindLetter) => `loses time, as the ${KINDS[kind]} is chased off`,
    "chess.missesFork": (one: KindLetter, other: KindLetter) => `misses a fork of ${KINDS[one]} and ${KINDS[other]}`,
    "chess.missesPiece": (kind: KindLetter) => `misses the chance to win a ${KINDS[kind]}`,
    "chess.missesPoints": (points: number) => `misses winning ${plural(points, POINTS)} of material`,

    "caro.allowsFive": () => "leaves a four unblocked",
    "caro.allowsOpenFour": () => "leaves an open three unblocked",
    "caro.allowsDoubleFour": () => "allows a double four",
    "caro.allowsFourThree": () => "allows a four and a three at once",
    "caro.allowsDoubleThree": () => "allows a double three",
    "caro.allowsWin": () => "loses to a run of threats",
    "caro.allowsThree": () => "allows an open three",
    "caro.allowsDoubleTwo": () => "allows two open twos at once",
    "caro.missesFive": () => "misses five in a row",
    "caro.missesOpenFour": () => "misses an open four",
    "caro.missesDoubleFour": () => "misses a double four",
    "caro.missesFourThree": () => "misses a four and a three at once",
    "caro.missesDoubleThree": () => "misses a double three",
    "caro.missesWin": () => "misses a win by a run of threats",
    "caro.missesThree": () => "passes up an open three",
    "caro.missesDoubleTwo": () => "passes up two open twos at once",
    "caro.missesTwo": () => "passes up an open two",
    "caro.wastesFour": () => "spends a four that is simply blocked",
    "caro.strays": () => "is far from every other mark",

    "clone.endsBehind": () => "ends the game with fewer pieces",
    "clone.allowsWipeout": () => "lets every piece be turned",
    "clone.allowsWin": (moves: number) => `loses the game within ${plural(moves, MOVES)}`,
    "clone.missesWin": (moves: number) => `misses a win in ${plural(moves, MOVES)}`,
    "clone.opensHole": (lost: number) => `opens a hole that loses ${plural(lost, PIECES)}`,
    "clone.exposes": (lost: number, cell: string) => `loses ${plural(lost, PIECES)} to a reply at ${cell}`,
    "clone.missesCapture": (offered: number) => `misses the chance to turn ${plural(offered, PIECES)}`,
    "clone.turnsFewer": (turned: number, offered: number) => `turns ${turned} where it could turn ${offered}`,
    "clone.jumps": () => "jumps, where a copy would add a piece",
    "clone.losesExchange": (lost: number, won: number) => `loses ${plural(lost, PIECES)}, and wins back only ${won}`,
    "clone.losesOutright": (lost: number) => `loses ${plural(lost, PIECES)}, with none to win back`,
  },
};

export type ReviewWords = typeof en;
