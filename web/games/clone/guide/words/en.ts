export const en = {
  "move.heading": "Copy or jump",
  "move.text":
    "Pick a piece. Go to a plus, one cell away, and it is copied there. Go to a ring, two cells away, and it jumps, leaving its cell empty.",
  "reach.heading": "Turn their pieces",
  "reach.text": (reach: number) =>
    `Every enemy piece ${reach === 1 ? "touching" : "within two cells of"} where you land will change colour.`,
  "after.heading": "After that move",
  "after.text": "They are yours, until they are turned back. The count is beside each name.",
  "endings.heading": "How it ends",
  "endings.text":
    "A player with no move passes. When no cell can be taken, or one colour is gone, more pieces wins. Fifty moves each with no copy is a draw.",

  "say.copy": (side: string, to: string) => `${side} copies to ${to}.`,
  "say.jump": (side: string, from: string, to: string) => `${side} jumps from ${from} to ${to}.`,
  "say.turns": (count: number, cells: string) => `Turns ${count}: ${cells}.`,
};
