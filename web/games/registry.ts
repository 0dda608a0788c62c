import type { GameId } from "#core/games/registry";
import type { Face } from "./face";

/** Each game is its own download: rules, art, style and words. Home shows them in this order. */
export const FACES: Readonly<Record<GameId, () => Promise<{ face: Face }>>> = {
  clone: () => import("./clone/face"),
  chess: () => import("./chess/face"),
  caro: () => import("./caro/face"),
};
