import { GAME_IDS, GAMES } from "#core/games/registry";
import { markedMovesOf } from "../../test/support/explained-games";
import { explain } from "../../web/games/explain";
import { EXPLAINERS } from "../engines";
import { inSeries, percentiles, type Results, timed } from "./report";

const SEEDS = 20;

/** How many of the moves that a review marks are given a reason, under each game's usual options. */
export async function reasons() {
  const results: Results = {};
  for (const game of GAME_IDS) {
    const setting = { game, options: GAMES[game].defaults, start: null };
    const marked = (await inSeries(SEEDS, (seed) => markedMovesOf(setting, seed))).flat();
    const shareOf = (moves: typeof marked) =>
      `${moves.filter(({ explanation }) => explanation).length} of ${moves.length}`;
    const points = marked.filter(({ isTurningPoint }) => isTurningPoint);
    const times: number[] = [];
    for (const { state, move, appraisal } of marked)
      times.push(
        await timed(() => explain(EXPLAINERS[game], setting.options, state, move, appraisal)),
      );
    results[`${game}: turning points with a reason`] = shareOf(points);
    results[`${game}: marked moves with a reason`] = shareOf(marked);
    Object.assign(results, percentiles(`${game}: explaining a move`, times));
  }
  return results;
}
