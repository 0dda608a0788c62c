import { Background, StartError } from "../browser/background";
import type { EngineTasks } from "./engine-worker";

/** The computer at every game, as a page reaches it. */
export const newEngine = () =>
  new Background<EngineTasks>(() => new Worker(new URL("./engine-worker.ts", import.meta.url)));

export const engineErrorOf = (error: unknown) =>
  error instanceof StartError ? "engine-missing" : "engine-failed";
