import { cellsOf, distance, makeCell } from "#core/games/cell";
import { PIECE_LETTERS } from "#core/games/clone/board";
import { other, type Rules } from "#core/games/rules";
import { cellsWith, piecesOf } from "../pieces";

/** An opening for any size of board: both sides copy, and keep out of each other's way. */
export function showcase(rules: Rules): string[] {
  const moves: string[] = [];
  let state = rules.usualStart;
  while (moves.length < rules.size ** 2 / 3) {
    const legal = new Set(rules.legalMoves(state));
    const enemy = PIECE_LETTERS[other(state.side)];
    const enemies = cellsWith(piecesOf(state), (letter) => letter === enemy);
    const quiet = cellsOf(rules.size)
      .filter((cell) => enemies.every((foe) => distance(cell, foe) > 2))
      .map(makeCell)
      .filter((copy) => legal.has(copy));
    // A stride that looks like play, and is the same each time.
    const move = quiet[(moves.length * 5 + 1) % quiet.length];
    const next = move && rules.play(state, move);
    if (!next) break;
    moves.push(move);
    state = next;
  }
  return moves;
}
