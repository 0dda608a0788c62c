import { serve } from "../background/serve";
import type { Level } from "./levels";
import { type Line, thinkerAt } from "./thinkers";

const tasks = {
  choose: (line: Line, level: Level, ms: number, seed: number) =>
    thinkerAt(line, level).choose(level, { ms }, seed),

  appraise: (line: Line, played: string | undefined, nodes: number) =>
    thinkerAt(line, "review").appraise(played, { nodes }),
};

export type BotTasks = typeof tasks;

serve(tasks);
