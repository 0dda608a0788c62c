import { type Cell, isDark } from "#core/games/cell";
import type { Scene, Step } from "./scene";

/** What a player has in hand, as the board shows it. */
export interface Hand {
  readonly picked?: Cell | null;
  readonly targets?: ReadonlyMap<Cell, Step>;
  /** The step whose effect is previewed. */
  readonly preview?: Step | null;
}

/** The attributes by which the style sheets mark a cell, on a board and in a diagram alike. */
export function marksOf(cell: Cell, scene: Scene, { picked, targets, preview }: Hand) {
  const step = targets?.get(cell);
  return {
    "data-dark": isDark(cell) || undefined,
    "data-last": scene.lastMove?.includes(cell) ? "played" : undefined,
    "data-check": cell === scene.check || undefined,
    "data-picked": cell === picked || undefined,
    "data-target": step && (step.target?.look ?? "unmarked"),
    "data-pointed": cell === preview?.to || undefined,
    "data-affected": preview?.affects?.includes(cell) || undefined,
  };
}

export const byTarget = (steps: readonly Step[]): ReadonlyMap<Cell, Step> =>
  new Map(steps.map((step) => [step.to, step]));
