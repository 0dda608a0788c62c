// What a page can ask of the Web Worker in which the computer thinks. Each game has its own.

import type { Evaluator } from "../engine/evaluator";
import type { Level } from "../engine/levels";
import { type Appraisal, Searcher, type Sequel } from "../engine/searcher";
import { type RoundSoFar, Searchers } from "../engine/searchers";
import { explain } from "./explain";
import type { Explainer } from "./explainer";

export function engineTasksOf(evaluator: Evaluator, explainer: Explainer) {
  const searchers = new Searchers(evaluator);
  return {
    choose: (round: RoundSoFar, level: Level, ms: number, seed: number) =>
      searchers.at(round, level).choose(level, { ms }, seed),

    appraise: (round: RoundSoFar, played: string | undefined, nodes: number) =>
      searchers.at(round, "aside").appraise(played, { nodes }),

    /**
     * Appraises the last `count` positions of a round, and returns them in the order of play. It
     * goes backwards, so that each search can use what the later ones have found. Its searcher is
     * new, so the answer does not depend on what this worker did before.
     */
    appraiseStretch(round: RoundSoFar, sequel: Sequel, count: number, nodes: number) {
      const searcher = new Searcher(evaluator, round.options, round.start);
      const appraisals: Appraisal[] = [];
      let { move, proof } = sequel;
      for (const moves = [...round.moves]; appraisals.length < count; move = moves.pop()) {
        const appraisal = searcher.follow(moves).appraise(move, { nodes }, proof);
        appraisals.unshift(appraisal);
        proof = appraisal.proof;
      }
      return appraisals;
    },

    bestMoves: (round: RoundSoFar, sequel: Sequel, count: number, ms: number) =>
      searchers.at(round, "aside").bestMoves(count, { ms }, sequel),

    explain: explain.bind(null, explainer),
  };
}

export type EngineTasks = ReturnType<typeof engineTasksOf>;
