import type { GameId } from "#core/games/registry";
import { Background, StartError } from "../browser/background";
import type { EngineTasks } from "./engine-tasks";

/** Spelt out, since the bundler finds a Web Worker only by a literal path. */
const WORKERS: Readonly<Record<GameId, () => Worker>> = {
  clone: () => new Worker(new URL("./clone/engine-worker.ts", import.meta.url)),
  chess: () => new Worker(new URL("./chess/engine-worker.ts", import.meta.url)),
  caro: () => new Worker(new URL("./caro/engine-worker.ts", import.meta.url)),
};

export type Engine = Background<EngineTasks>;

/** The computer at one game, as a page reaches it. */
export const newEngine = (game: GameId): Engine => new Background(WORKERS[game]);

export const engineErrorOf = (error: unknown) =>
  error instanceof StartError ? "engine-missing" : "engine-failed";
