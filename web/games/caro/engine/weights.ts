import { tabulate } from "./patterns";

// What an empty cell is worth to a side. The row is the best shape that it could make there, from
// nothing to a five, and the column is the second best. Fitted to the course of self-play games by
// logistic regression, then smoothed. A mover's fork or five needs no worth: the game is won.

const TO_MOVER = [
  [0],
  [5, 6],
  [6, 13, 37],
  [16, 19, 54, 56],
  [63, 68, 145, 145, 230],
  [66, 68, 180, 180, 460, 0],
  [0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

const TO_WAITER = [
  [0],
  [4, 6],
  [5, 12, 29],
  [16, 22, 51, 51],
  [46, 53, 122, 122, 238],
  [62, 64, 149, 157, 320, 320],
  [210, 210, 290, 290, 320, 320, 320],
  [320, 320, 320, 320, 320, 320, 320, 320],
];

export const WORTH_TO_MOVER = tabulate(([best, second]) => TO_MOVER[best]![second]!);
export const WORTH_TO_WAITER = tabulate(([best, second]) => TO_WAITER[best]![second]!);

/** What having the move is worth, besides. */
export const TEMPO = 160;

const PRIORITY_BY_SHAPE = [0, 1, 4, 4, 10, 9, 40, 200];

/** How much a pattern invites a move. Shapes that meet count for more than they do apart. */
export const PRIORITY = tabulate((shapes) =>
  shapes.reduce((sum, shape, rank) => sum + PRIORITY_BY_SHAPE[shape]! * (rank === 0 ? 2 : 3), 0),
);

/** How much a beginner makes of a cell, by its threat. */
export const NAIVE_WORTH = [0, 12, 70, 70, 120, 300, 500];
