import type { Budget } from "./budget";

/** A move ranked this high is never pruned or reduced: a good capture, say. */
export const TACTICAL = 1 << 20;

/** How many values `Searchable.historyIndex` may give. */
export const HISTORY_SIZE = 1 << 16;

/** A game's board, with all that the shared search needs to know about it. */
export interface Searchable {
  /** The two halves of a hash of the position. */
  readonly key: number;
  readonly lock: number;

  /** As a board's own, but it may leave out moves that cannot be best. Never all of them. */
  generate(list: Int32Array, start: number): number;
  /** Takes any legal move, whether or not `generate` offers it. */
  make(move: number): void;
  unmake(move: number): void;

  /** The score if it is plain without a search, as in a finished game. Otherwise UNKNOWN. */
  knownScore(ply: number): number;
  /** The score when there is no known score and no move. */
  scoreWithNoMove(ply: number): number;
  /** An estimate that looks no move ahead. */
  evaluate(): number;
  /** How the position strikes a beginner, who sees who has won but not what is threatened. */
  naiveScore(): number;
  /** The score at the search's horizon, once any exchange or series of threats is played out. */
  quiesce(alpha: number, beta: number, ply: number, budget: Budget): number;
  /** The side to move must answer a threat. Such a ply is searched in full, and costs no depth. */
  isUrgent(): boolean;

  /** Higher is tried sooner. What the search has learnt adds or takes up to about 40,000. */
  rankMove(move: number): number;
  /** Whether a move plainly gives something away. Near the horizon it is then not tried. */
  losesMaterial?(move: number): boolean;
  /** Moves that share an index are taken to be the same idea, in whatever position. */
  historyIndex(move: number): number;

  /** Hands the turn over without moving, if moving is surely no worse here. Says whether it did. */
  makeNullMove?(): boolean;
  unmakeNullMove?(): void;

  /** What a search of the game's own finds out before the shared one begins. */
  presearch?(moves: readonly number[], budget: Budget): Presearch;
}

export interface Presearch {
  /** Those still worth searching, and at least one. */
  readonly moves: readonly number[];
  /** If it is proven. The first move is then played. */
  readonly score?: number;
}

/** How boldly the search may cut, in one game. */
export interface Pruning {
  /** How far one ply can move the score. Further than this from the window, a node is given up. */
  readonly margin: number;
  /** How many quiet moves are tried one ply from the horizon. More are tried higher up. */
  readonly width: number;
  /** Scales how much shallower a late move is searched. */
  readonly reduction: number;
}
