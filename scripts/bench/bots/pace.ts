import { GAMES } from "../../../worker/core/games/registry";
import { THINKING_MS, TOP_LEVEL } from "../../../web/engine/levels";
import { searcherAt } from "../../../web/games/evaluators";

const POSITIONS = 8;

/** How long the top level takes, as a page asks it, at even steps through a game of level 3's. */
export function answerTimes({ game, options }) {
  const rules = GAMES[game].rules(options);
  const searcher = (moves, level) => searcherAt({ game, options, start: null, moves }, level);
  const moves = [];
  for (let state = rules.usualStart; !rules.outcome(state); ) {
    moves.push(searcher(moves, 3).choose(3, {}, moves.length));
    state = rules.play(state, moves.at(-1));
  }
  return Array.from({ length: POSITIONS }, (_, index) => {
    const line = moves.slice(0, Math.floor((index * moves.length) / POSITIONS));
    const askedAt = performance.now();
    searcher(line, TOP_LEVEL).choose(TOP_LEVEL, { ms: THINKING_MS }, index);
    return performance.now() - askedAt;
  });
}
