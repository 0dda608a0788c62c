export const en = {
  "five.heading": "Five in a row wins",
  "five.text": "Across, down or diagonally, with no gap.",
  "six.wins.heading": "So does six",
  "six.wins.text": "A longer row wins as well, even with both its ends blocked.",
  "six.void.heading": "Six does not",
  "six.void.text": "The row must be exactly five. A longer one is worth nothing, and play goes on.",
  "blocked.wins.heading": "Blocked ends do not matter",
  "blocked.wins.text": "Five wins even with an enemy mark at each end.",
  "blocked.void.heading": "A blocked five does not win",
  "blocked.void.text":
    "With an enemy mark touching both ends, play goes on. The edge of the board is no block.",
  "endings.heading": "How it ends",
  "endings.text": "If the board fills and no one has won, it is a draw.",

  "say.mark": (mark: string, cell: string) => `${mark} on ${cell}.`,
  "say.line": (first: string, last: string) => `The winning row runs from ${first} to ${last}.`,
};
