export const en = {
  "said.label": "Moves, in words",
  "said.start": "The starting position.",
  "said.takenBack": "Taken back.",
  "said.short": "Time is short.",
  "said.last": (move: string) => `Last move: ${move}`,

  "field.label": "Type a move",
  "field.example": (move: string) => `A move, such as ${move}`,
  "field.play": "Play",
  "field.read": "Read the board",
  "field.notNow": "You cannot move now.",
  "field.illegal": (text: string) => `“${text}” is not a legal move.`,
  "field.ambiguous": (text: string) => `“${text}” could mean more than one move.`,
  "field.options": (moves: string) => `You can play ${moves}.`,

  "board.empty": "The board is empty.",
};
