import type { GameId } from "#core/games/registry";
import { Background } from "../browser/background";
import type { BotTasks } from "./engine-worker";
import type { GameView } from "./view";

/** Each game is its own download: rules, art, style and words. Home shows them in this order. */
export const GAME_VIEWS: Readonly<Record<GameId, () => Promise<{ gameView: GameView }>>> = {
  clone: () => import("./clone/view"),
  chess: () => import("./chess/view"),
  caro: () => import("./caro/view"),
};

/** The computer, as a page reaches it. */
export type Bot = Background<BotTasks>;

export const newBot = (): Bot =>
  new Background(() => new Worker(new URL("./engine-worker.ts", import.meta.url)));
