import { GAMES } from "#core/games/registry";
import { THINKING_MS, TOP_LEVEL } from "../../../web/bots/levels";
import { thinkerAt } from "../../../web/bots/thinkers";

const POSITIONS = 8;

/** How long the top level takes, as a page asks it, at even steps through a game of level 3's. */
export function answerTimes({ game, options }) {
  const rules = GAMES[game].rules(options);
  const thinker = (moves, level) => thinkerAt({ game, options, start: null, moves }, level);
  const moves = [];
  for (let state = rules.usualStart; !rules.outcome(state); ) {
    moves.push(thinker(moves, 3).choose(3, {}, moves.length));
    state = rules.play(state, moves.at(-1));
  }
  return Array.from({ length: POSITIONS }, (_, index) => {
    const line = moves.slice(0, Math.floor((index * moves.length) / POSITIONS));
    const askedAt = performance.now();
    thinker(line, TOP_LEVEL).choose(TOP_LEVEL, { ms: THINKING_MS }, index);
    return performance.now() - askedAt;
  });
}
