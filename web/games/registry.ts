import type { GameId } from "#core/games/registry";
import { Background, StartError } from "../browser/background";
import type { EngineTasks } from "./engine-worker";
import type { GameView } from "./view";

/** Each game is its own download: rules, art, style and help. Home shows them in this order. */
export const GAME_VIEWS: Readonly<Record<GameId, () => Promise<{ gameView: GameView }>>> = {
  clone: () => import("./clone/view"),
  chess: () => import("./chess/view"),
  caro: () => import("./caro/view"),
};

/** The computer at every game, as a page reaches it. */
export const newEngine = () =>
  new Background<EngineTasks>(() => new Worker(new URL("./engine-worker.ts", import.meta.url)));

export const engineErrorOf = (error: unknown) =>
  error instanceof StartError ? "engine-missing" : "engine-failed";
