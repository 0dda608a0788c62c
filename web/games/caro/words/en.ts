export const en = {
  title: "Caro",
  tagline: "Five in a row, in pen on squared paper.",
  "summary.freestyle":
    "Take turns marking an empty cell. Five or more in a row wins: across, down or diagonally.",
  "summary.exact":
    "Take turns marking an empty cell. Exactly five in a row wins, in any direction. Six or more does not.",
  "summary.blocked":
    "Take turns marking an empty cell. Five in a row wins, unless enemy marks block both ends. Six always wins.",
  "option.size": "Board",
  "option.size.value": (size: number) => `${size}×${size}`,
  "option.rule": "What wins",
  "option.rule.freestyle": "Five or more",
  "option.rule.exact": "Exactly five",
  "option.rule.blocked": "Unblocked five",
  "mark.0": "X",
  "mark.1": "O",
  "line.too-long": (length: number) => `A row of ${length} does not win: it must be exactly five.`,
  "line.blocked": "That five does not win: both its ends are blocked.",
  "ending.five": "Five in a row.",
  "ending.longer": (length: number) => `A row of ${length}: more than five wins too.`,
  "ending.board-full": "The board is full.",
};
