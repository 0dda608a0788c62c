import type { CloneBoard } from "#core/games/clone/board";
import { type CloneOptions, cloneMechanics } from "#core/games/clone/game";
import type { Evaluator } from "../../../engine/evaluator";
import { weigher } from "../../../engine/weights";
import { measure } from "./features";
import { ClonePosition } from "./position";
import shortReach from "./weights-reach-1.json" with { type: "json" };
import longReach from "./weights-reach-2.json" with { type: "json" };

export const evaluator: Evaluator<CloneOptions, CloneBoard> = {
  mechanics: cloneMechanics,

  searchable: (board, { reach }) =>
    new ClonePosition(board, weigher(reach === 1 ? shortReach : longReach, measure)),

  tuning: ({ reach }) => ({
    pruning: { margin: 150 * reach, width: 8, reduction: 0.55 },
    handicaps: [
      { depth: 1, blur: 250 * reach, haste: 1 },
      { depth: 1, blur: 80 * reach, haste: 0.5 },
      { depth: 1, blur: 40 * reach, haste: 0 },
      { depth: 3, blur: 25 * reach, haste: 0 },
    ],
    clearLead: 600 * reach,
  }),
};
