// The computer in swap2: it sets up positions that it finds level, and takes the better side of others'.

import { type CaroOptions, caro } from "#core/games/caro/game";
import { isChoice, SWAP, stageOf } from "#core/games/caro/swap2";
import { cellAt, cellsOf, distance, makeCell, parseCells } from "#core/games/cell";
import type { Opening } from "../../../engine/evaluator";

/** How many cells are tried for the stone that is to level the position. */
const TRIED = 16;
/** Stones further apart than this have little to do with each other. */
const REACH = 4;

export function swap2Opening(options: CaroOptions): Opening {
  const rules = caro.rules(options);
  const { size } = options;

  function replay(moves: readonly string[]) {
    let state = rules.usualStart;
    let plies = 0;
    for (const move of moves) {
      const next = rules.play(state, move);
      if (!next) break;
      state = next;
      plies++;
    }
    return { state, plies };
  }

  return {
    follow(moves) {
      const { state, plies } = replay(moves);
      const onBoard = moves.slice(0, plies).filter((move) => !isChoice(move));
      return { onBoard, plies, isUnderWay: Boolean(state.opening) };
    },

    choose(moves, shareAfter, random) {
      const stones = parseCells(moves.join(" "));
      const around = stones[0] ?? cellAt(size >> 1, size >> 1);
      const cells = cellsOf(size)
        .filter((cell) => !stones.includes(cell) && distance(cell, around) <= REACH)
        .map((cell) => ({ cell, rank: random() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ cell }) => makeCell(cell));
      switch (stageOf(replay(moves).state)) {
        case "first":
        case "second":
          return cells[0] ?? null;
        case "third":
        case "fifth": {
          const tilts = cells.slice(0, TRIED).map((cell) => Math.abs(shareAfter(cell) - 0.5));
          return cells[tilts.indexOf(Math.min(...tilts))] ?? null;
        }
        case "choice":
        case "last-choice":
          return shareAfter() < 0.5 ? SWAP : null;
        default:
          return null;
      }
    },
  };
}
