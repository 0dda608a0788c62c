// A score is a whole number, for the side to move. A ply is counted from the search's root.

export const MAX_PLY = 96;

const WIN = 1_000_000;
/** More than any score. */
export const BEYOND = WIN + 1;
/** In place of a score. Not null, which would keep JavaScript from treating scores as integers. */
export const UNKNOWN = BEYOND + 1;

/** A sooner win scores more, and a later loss. */
export const winAt = (ply: number): number => WIN - ply;
export const lossAt = (ply: number): number => ply - WIN;

/** Whether a score is a proven win or loss, rather than an estimate. */
export const isProven = (score: number): boolean => Math.abs(score) > WIN / 2;

export const pliesToEnd = (provenScore: number): number => WIN - Math.abs(provenScore);
