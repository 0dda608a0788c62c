// The Web Worker in which the computer thinks.

import { expose } from "comlink";
import type { Level } from "../engine/levels";
import { type GameSoFar, searcherAt } from "./evaluators";
import { explain } from "./explainers";

const tasks = {
  choose: (game: GameSoFar, level: Level, ms: number, seed: number) =>
    searcherAt(game, level).choose(level, { ms }, seed),

  appraise: (game: GameSoFar, played: string | undefined, nodes: number) =>
    searcherAt(game, "review").appraise(played, { nodes }),

  /** With a memory of its own, so that what a reader tries changes nothing that the review says. */
  appraiseAside: (game: GameSoFar, nodes: number) =>
    searcherAt(game, "aside").appraise(undefined, { nodes }),

  bestMoves: (game: GameSoFar, count: number, ms: number) =>
    searcherAt(game, "aside").bestMoves(count, { ms }),

  explain,
};

export type EngineTasks = typeof tasks;

expose(tasks);
