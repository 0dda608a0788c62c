import type { CaroBoard } from "#core/games/caro/board";
import { type CaroOptions, caroEngine } from "#core/games/caro/game";
import type { Brain, Tuning } from "../../../bots/brain";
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

export const brain: Brain<CaroOptions, CaroBoard> = {
  engine: caroEngine,
  searchable: (board, options) => new CaroPosition(board, options),
  tuning: () => TUNING,
};
