import { expectedShare } from "../../../web/engine/evaluator";
import { EVALUATORS, searcherAt } from "../../engines";
import type { Setting } from "./settings";

const BALANCED_PLIES = 6;
const JUDGING_NODES = 20_000;
/** How far from a half the first player's expected share may be. */
const MOST_IMBALANCE = 0.15;

/** Yields distinct openings. Level 1 makes them, because its moves are careless but not absurd. */
export function* openingsOf({ game, options }: Setting, plies: number, firstSeed = 0) {
  const seen = new Set<string>();
  for (let seed = firstSeed; ; seed++) {
    const moves: string[] = [];
    const searcher = () => searcherAt({ game, options, start: null, moves }, "openings");
    while (moves.length < plies && searcher().hasMove()) {
      moves.push(searcher().choose(1, {}, seed * plies + moves.length));
    }
    if (searcher().hasMove() && !seen.has(moves.join())) yield moves;
    seen.add(moves.join());
  }
}

/** Leaves out lopsided openings, from which each player would win once and show nothing. */
export function* balancedOpeningsOf(setting: Setting, seed: number) {
  const { clearLead } = EVALUATORS[setting.game].tuning(setting.options);
  for (const moves of openingsOf(setting, BALANCED_PLIES, seed * 1_000_000)) {
    const searcher = searcherAt({ ...setting, start: null, moves }, "openings");
    const { score } = searcher.analyse({ nodes: JUDGING_NODES });
    if (Math.abs(expectedShare(score, clearLead) - 0.5) <= MOST_IMBALANCE) yield moves;
  }
}
