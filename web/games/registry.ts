import type { GameId } from "#core/games/registry";
import type { GameView } from "./view";

/** Each game is its own download: rules, art, style and help. Home shows them in this order. */
export const GAME_VIEWS: Readonly<Record<GameId, () => Promise<{ gameView: GameView }>>> = {
  clone: () => import("./clone/view"),
  chess: () => import("./chess/view"),
  caro: () => import("./caro/view"),
};
