import { Background } from "../background/background";
import type { BotTasks } from "./worker";

/** The computer, as a page reaches it. */
export type Bot = Background<BotTasks>;

export const newBot = (): Bot =>
  new Background(() => new Worker(new URL("./worker.ts", import.meta.url)));
