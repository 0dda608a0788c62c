import type { ChessBoard } from "#core/games/chess/board";
import { type ChessOptions, chessMechanics } from "#core/games/chess/game";
import type { Evaluator } from "../../../engine/evaluator";
import { ChessPosition } from "./position";

export const evaluator: Evaluator<ChessOptions, ChessBoard> = {
  mechanics: chessMechanics,
  searchable: (board) => new ChessPosition(board),
  tuning: () => ({
    pruning: { margin: 85, width: 7, reduction: 0.5 },
    handicaps: [
      { depth: 1, blur: 90, haste: 0.6 },
      { depth: 1, blur: 60, haste: 0.12 },
      { depth: 2, blur: 35, haste: 0 },
      { depth: 4, blur: 18, haste: 0 },
    ],
    clearLead: 220,
  }),
};
