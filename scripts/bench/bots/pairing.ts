import { GAMES } from "../../../worker/core/games/registry";
import { searcherAt } from "../../../web/games/evaluators";
import { figure } from "../figures";

const OPENING_PLIES = 4;
const Z_95 = 1.96;

/** Different from each other, and made by level 1, whose moves are careless but not absurd. */
function openingsOf({ game, options }, count) {
  const openings = new Map();
  for (let seed = 0; openings.size < count; seed++) {
    const moves = [];
    while (moves.length < OPENING_PLIES) {
      const searcher = searcherAt({ game, options, start: null, moves }, "openings");
      moves.push(searcher.choose(1, {}, seed * OPENING_PLIES + moves.length));
    }
    openings.set(moves.join(), moves);
  }
  return [...openings.values()];
}

/** Plays to the end by the product's rules, and returns the side that won, or null. */
async function play({ game, options }, opening, sides, seed) {
  const rules = GAMES[game].rules(options);
  const moves = [...opening];
  let state = moves.reduce(rules.play, rules.usualStart);
  while (!rules.outcome(state)) {
    const { player, times } = sides[state.side];
    const askedAt = performance.now();
    const move = await player.move({ game, options, moves, state }, seed + moves.length);
    times.push(performance.now() - askedAt);
    const next = rules.play(state, move);
    if (!next) throw new Error(`${player.name} played ${move} in ${state.position}`);
    moves.push(move);
    state = next;
  }
  return rules.outcome(state).winner;
}

/** Wilson's interval. It takes no credit for draws, which make the true one narrower. */
export function intervalOf(share, games) {
  const slack = Z_95 ** 2 / games;
  const reach = Math.sqrt(slack * share * (1 - share) + slack ** 2 / 4);
  return [-reach, reach].map((offset) => (share + slack / 2 + offset) / (1 + slack));
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The first player's result against the second. Each opening is played from both sides. */
export async function pairing(setting, players, games) {
  const [ours, theirs] = players.map((player) => ({ player, times: [] }));
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const [index, opening] of openingsOf(setting, Math.ceil(games / 2)).entries()) {
    for (const ourSide of [0, 1]) {
      const sides = ourSide === 0 ? [ours, theirs] : [theirs, ours];
      const winner = await play(setting, opening, sides, 10_000 * (2 * index + ourSide));
      tally[winner === null ? "drawn" : winner === ourSide ? "won" : "lost"]++;
      process.stderr.write(`\r+${tally.won} =${tally.drawn} -${tally.lost}`);
    }
  }
  process.stderr.write("\n");
  for (const player of players) player.stop();

  const { won, drawn, lost } = tally;
  const share = (won + drawn / 2) / (won + drawn + lost);
  const interval = intervalOf(share, won + drawn + lost);
  const pace = [ours, theirs].map(({ times }) => figure(mean(times))).join(" and ");
  return {
    share,
    beats: interval[0] > 0.5,
    measure: `${setting.title}: ${players[0].name} against ${players[1].name}`,
    result: `${percent(share)} (${interval.map(percent).join(" to ")}), +${won} =${drawn} -${lost}, ${pace} ms a move`,
  };
}
