import { pluralsOf } from "../../../worker/core/language";

const plural = pluralsOf("en");

export const en = {
  title: (game: string) => `Review: ${game}`,
  back: "Back",
  you: "You",
  flip: "Flip the board",

  "broken.heading": "This review cannot be opened",
  "broken.text": "Its link was cut short or changed. Ask for it again, or open the game’s file.",

  working: "Looking through the game…",
  failed: "The computer could not start. You can still step through the moves, and try others.",
  graph: "Who stood better, move by move",
  "graph.at": (move: number, outlook: string) => `Move ${move}. ${outlook}`,

  "outlook.level": "The game is level.",
  "outlook.better": (name: string) => `Better for ${name}.`,
  "outlook.winning": (name: string) => `Winning for ${name}.`,
  "outlook.yoursBetter": "You stand better.",
  "outlook.yoursWinning": "You are winning.",

  "start.points": (count: number) =>
    `This game had ${plural(count, { one: "one turning point", other: "# turning points" })}.`,
  "start.none": "Neither side made a serious mistake.",
  "start.try": "Make a move to try it out.",
  after: (move: string) => `After ${move}`,
  best: (move: string) => `The computer would play ${move}.`,
  "fault.slip": (move: string) => `${move} was a slip.`,
  "fault.mistake": (move: string) => `${move} was a mistake.`,
  "fault.blunder": (move: string) => `${move} was a blunder.`,
  "fault.better": (move: string) => `Better was ${move}.`,
  "fault.show": "See the better move",
  "sign.slip": "slip",
  "sign.mistake": "mistake",
  "sign.blunder": "blunder",
  point: (number: number, count: number) => `Turning point ${number} of ${count}`,
  aside: (move: string) => `Trying ${move}`,
  "aside.return": "Back to the game",

  "tool.point": "Turning point",
  "tool.playOn": "Play on",
  "tool.save": "Save",

  "playOn.heading": "Play on from here",
  "playOn.next": (side: string) => `${side}, to move`,
  "playOn.computer": "Against the computer",
  "playOn.friend": "Send to a friend",
};
