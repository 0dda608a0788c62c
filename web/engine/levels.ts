export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export const TOP_LEVEL = 5;

/** What the top level thinks for, and the most that any does. */
export const THINKING_MS = 900;
