import { serve } from "../browser/serve";
import type { Level } from "../engine/levels";
import { type GameSoFar, searcherAt } from "./evaluators";

const tasks = {
  choose: (line: GameSoFar, level: Level, ms: number, seed: number) =>
    searcherAt(line, level).choose(level, { ms }, seed),

  appraise: (line: GameSoFar, played: string | undefined, nodes: number) =>
    searcherAt(line, "review").appraise(played, { nodes }),
};

export type BotTasks = typeof tasks;

serve(tasks);
