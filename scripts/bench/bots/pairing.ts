import { GAMES, type GameId } from "#core/games/registry";
import type { Options } from "#core/games/rules";
import { playLegal, stateAfter } from "../../../test/support/games";
import { searcherAt } from "../../../web/games/evaluators";
import { figure } from "../report";
import type { Player } from "./players";

const OPENING_PLIES = 4;
const Z_95 = 1.96;

export interface Setting {
  readonly title: string;
  readonly game: GameId;
  readonly options: Options;
}

/** A player, and how long each of its moves took. */
interface Entrant {
  readonly player: Player;
  readonly times: number[];
}

/** Different from each other, and made by level 1, whose moves are careless but not absurd. */
function openingsOf({ game, options }: Setting, count: number) {
  const openings = new Map<string, string[]>();
  for (let seed = 0; openings.size < count; seed++) {
    const moves: string[] = [];
    while (moves.length < OPENING_PLIES) {
      const searcher = searcherAt({ game, options, start: null, moves }, "openings");
      moves.push(searcher.choose(1, {}, seed * OPENING_PLIES + moves.length));
    }
    openings.set(moves.join(), moves);
  }
  return [...openings.values()];
}

/** Plays to the end by the product's rules, and returns the side that won, or null. */
async function play(
  { game, options }: Setting,
  opening: string[],
  sides: [Entrant, Entrant],
  seed: number,
) {
  const rules = GAMES[game].rules(options);
  const moves = [...opening];
  let state = stateAfter(rules, moves.join(" "));
  while (!rules.outcome(state)) {
    const { player, times } = sides[state.side];
    const askedAt = performance.now();
    const move = await player.move({ game, options, moves, state }, seed + moves.length);
    times.push(performance.now() - askedAt);
    moves.push(move);
    state = playLegal(rules, state, move);
  }
  return rules.outcome(state)?.winner ?? null;
}

/** Wilson's interval. It takes no credit for draws, which make the true one narrower. */
function intervalOf(share: number, games: number) {
  const slack = Z_95 ** 2 / games;
  const reach = Math.sqrt(slack * share * (1 - share) + slack ** 2 / 4);
  const end = (offset: number) => (share + slack / 2 + offset) / (1 + slack);
  return [end(-reach), end(reach)] as const;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The first player's result against the second. Each opening is played from both sides. */
export async function pairing(setting: Setting, players: readonly [Player, Player], games: number) {
  const ours: Entrant = { player: players[0], times: [] };
  const theirs: Entrant = { player: players[1], times: [] };
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const [index, opening] of openingsOf(setting, Math.ceil(games / 2)).entries()) {
    for (const ourSide of [0, 1]) {
      const sides: [Entrant, Entrant] = ourSide === 0 ? [ours, theirs] : [theirs, ours];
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
