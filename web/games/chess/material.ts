import { kindOf, sideOf } from "#core/games/chess/shapes";
import type { GameState, Side } from "#core/games/rules";
import type { Material } from "../face";
import { piecesOf } from "../pieces";

const POINTS = { q: 9, d: 7, r: 5, b: 3, n: 3, p: 1 };

/** Even trades cancel out, which keeps the row short and stays true after a promotion. */
export function materialOf(state: GameState, side: Side): Material {
  const letters = [...piecesOf(state).values()];
  const captured: string[] = [];
  let lead = 0;
  for (const [kind, points] of Object.entries(POINTS)) {
    const ofKind = letters.filter((letter) => kindOf(letter) === kind);
    const surplus = 2 * ofKind.filter((letter) => sideOf(letter) === side).length - ofKind.length;
    const enemy = side === 0 ? kind : kind.toUpperCase();
    captured.push(...enemy.repeat(Math.max(surplus, 0)));
    lead += surplus * points;
  }
  return { captured, lead };
}
