import type { GameId } from "#core/games/registry";
import type { LessonStep } from "./lesson-step";

/** Apart from the views, so that a match downloads none of them. */
export const LESSONS: Readonly<Record<GameId, () => Promise<{ lesson: readonly LessonStep[] }>>> = {
  clone: () => import("./clone/lesson"),
  chess: () => import("./chess/lesson"),
  caro: () => import("./caro/lesson"),
};
