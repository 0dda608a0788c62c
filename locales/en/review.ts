// The computer’s review of a game. Its reasons for a bad move are in the area of each game.

import { plural } from "./language";

export const messages = {
  "review.title": (game: string) => `Review: ${game}`,
  "review.working": "Looking through the game…",
  "review.after": (move: string) => `After ${move}`,
  "review.wouldPlay": (move: string) => `The computer would play ${move}.`,
  "review.opening": "The sides are not chosen yet.",
  "review.point": (number: number, count: number) => `Turning point ${number} of ${count}`,
  "review.aside": (move: string) => `Trying ${move}`,
  "review.variation": (move: string) => `Variation: ${move}`,
  "review.event": (name: string) => `Event: ${name}`,
  "review.lostNotes": "This link could not hold the game’s comments and variations, so they are neither shown nor saved.",
  "review.accuracy": (first: string, second: string) => `Accuracy: ${first}, ${second}.`,

  "review.broken.heading": "This review cannot be opened",
  "review.broken.text": "Its link is incomplete or was changed. Ask for it again, or open the game’s file.",

  "review.errors.engine-missing": "The computer could not start. You can still step through the moves, and try others.",
  "review.errors.engine-failed": "The computer could not analyse this game. You can still step through the moves, and try others.",

  "review.graph.label": "Who was ahead, move by move",
  "review.graph.at": (move: number, outlook: string) => `Move ${move}. ${outlook}`,

  "review.outlook.level": "The position is equal.",
  "review.outlook.better": (name: string) => `Better for ${name}.`,
  "review.outlook.winning": (name: string) => `Winning for ${name}.`,
  "review.outlook.yoursBetter": "You are better.",
  "review.outlook.yoursWinning": "You are winning.",

  "review.start.points": (count: number) => `This game had ${plural(count, { one: "one turning point", other: "# turning points" })}.`,
  "review.start.try": "Make a move to try it out.",
  "review.start.none": "This game had no turning points.",

  "review.judged.slip": (move: string) => `${move} was an inaccuracy.`,
  "review.judged.mistake": (move: string) => `${move} was a mistake.`,
  "review.judged.blunder": (move: string) => `${move} was a blunder.`,
  "review.judged.better": (move: string) => `Better was ${move}.`,
  "review.judged.show": "See the better move",

  "review.sign.slip": "inaccuracy",
  "review.sign.mistake": "mistake",
  "review.sign.blunder": "blunder",

  "review.tool.point": "Turning point",
  "review.tool.playOn": "Play on",

  "review.playOn.heading": "Play on from here",
  "review.playOn.next": (side: string) => `${side}, to move`,
  "review.playOn.computer": "Against the computer",
  "review.playOn.who": "With a friend",
  "review.playOn.anyone": "Anyone, by a link",
  "review.playOn.friend": "Send to a friend",

  "review.why.named": (move: string, reason: string) => `${move} ${reason}.`,
  "review.why.unnamed": (reason: string) => `It ${reason}.`,
  "review.why.loses": "loses by force in the computer’s line",
  "review.why.missesWin": "misses a forced win that the computer found",
  "review.why.unknown": "The computer has no simple reason to give.",
  "review.why.show": "Show why",
  "review.why.showExpected": "Show the reply",
  "review.why.expected": (move: string) => `The computer’s line after ${move}.`,

  "review.guide.at": (move: string, number: number, count: number) => `${move} (${number} of ${count})`,
  "review.guide.next": "Next move",
  "review.guide.leave": "Leave this line",

  "review.best.open": "Think longer",
  "review.best.heading": "The best moves",
  "review.best.thinking": "The computer is thinking…",
  "review.best.cleared": (move: string) => `On a closer look, ${move} was no mistake.`,
  "review.best.share": (side: string) => `Each number is the chance of a win for ${side}. A draw counts as half.`,
};

declare module "../areas" {
  interface Areas {
    review: typeof messages;
  }
}
