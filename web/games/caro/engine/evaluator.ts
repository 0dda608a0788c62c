import type { CaroBoard } from "#core/games/caro/board";
import { type CaroOptions, caroMechanics } from "#core/games/caro/game";
import type { Evaluator, Tuning } from "../../../engine/evaluator";
import { CaroPosition } from "./position";

const TUNING: Tuning = {
  pruning: { margin: 250, width: 6, reduction: 0.7 },
  handicaps: [
    { depth: 1, blur: 250, haste: 0.8 },
    { depth: 1, blur: 250, haste: 0.2 },
    { depth: 2, blur: 220, haste: 0 },
    { depth: 3, blur: 90, haste: 0 },
  ],
  clearLead: 800,
};

export const evaluator: Evaluator<CaroOptions, CaroBoard> = {
  mechanics: caroMechanics,
  searchable: (board, options) => new CaroPosition(board, options),
  tuning: () => TUNING,
};
