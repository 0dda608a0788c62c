// How hard a review thinks. It counts search nodes and not time, so that every device agrees.

/** The nodes for one position: in the quick pass, in the thorough pass, and to check a move. */
export type Effort = Readonly<Record<"quick" | "thorough" | "check", number>>;

/** A game's positions share this many nodes in the thorough pass, so a long game takes little longer. */
const THOROUGH_NODES_FOR_GAME = 300_000;
const MIN_THOROUGH_NODES = 2500;
const MAX_THOROUGH_NODES = 25_000;

const MIN_CHECK_NODES = 20_000;
export const MAX_CHECK_NODES = 100_000;

const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export function effortFor(positions: number): Effort {
  const thorough = clamp(
    THOROUGH_NODES_FOR_GAME / positions,
    MIN_THOROUGH_NODES,
    MAX_THOROUGH_NODES,
  );
  const check = clamp(4 * thorough, MIN_CHECK_NODES, MAX_CHECK_NODES);
  return { quick: thorough / 10, thorough, check };
}
