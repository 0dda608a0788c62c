import { GAMES } from "#core/games/registry";
import { playLegal, stateAfter } from "../../../test/support/games";
import { figure } from "../report";
import { type Pairs, Z_95 } from "./elo";
import { openingsOf } from "./openings";
import type { Player } from "./players";
import type { Setting } from "./settings";

const OPENING_PLIES = 4;

/** A player, and how long it has thought over how many moves. */
interface TimedPlayer {
  readonly player: Player;
  ms: number;
  moves: number;
}

/** The games between two players, counted for the first. */
export class HeadToHead {
  readonly pairs: Pairs = [0, 0, 0, 0, 0];
  games = 0;
  /** The moves of each game that the first player lost. */
  readonly lostGames: string[] = [];

  private readonly tally = { won: 0, drawn: 0, lost: 0 };
  private readonly ours: TimedPlayer;
  private readonly theirs: TimedPlayer;

  constructor(
    private readonly setting: Setting,
    [ours, theirs]: readonly [Player, Player],
  ) {
    this.ours = { player: ours, ms: 0, moves: 0 };
    this.theirs = { player: theirs, ms: 0, moves: 0 };
  }

  get share(): number {
    return (this.tally.won + this.tally.drawn / 2) / this.games;
  }

  get summary(): string {
    const { won, drawn, lost } = this.tally;
    const pace = [this.ours, this.theirs].map(({ ms, moves }) => figure(ms / moves));
    return `+${won} =${drawn} -${lost}, ${pace.join(" and ")} ms a move`;
  }

  /** Plays an opening from both sides. */
  async playPair(opening: readonly string[]): Promise<void> {
    const { ours, theirs, tally } = this;
    let halves = 0;
    for (const ourSide of [0, 1]) {
      const moves = [...opening];
      const winner = await this.play(moves, ourSide === 0 ? [ours, theirs] : [theirs, ours]);
      if (winner === 1 - ourSide) this.lostGames.push(moves.join(" "));
      tally[winner === null ? "drawn" : winner === ourSide ? "won" : "lost"]++;
      halves += winner === null ? 1 : winner === ourSide ? 2 : 0;
      this.games++;
    }
    this.pairs[halves as 0 | 1 | 2 | 3 | 4]++;
    process.stderr.write(`\r${this.summary}`);
  }

  finish(): void {
    process.stderr.write("\n");
    for (const { player } of [this.ours, this.theirs]) player.stop?.();
  }

  /** Adds to `moves` until the product's rules end the game. Returns the side that won, or null. */
  private async play(moves: string[], sides: [TimedPlayer, TimedPlayer]) {
    const { game, options } = this.setting;
    const rules = GAMES[game].rules(options);
    for (const { player } of sides) await player.newGame?.();
    let state = stateAfter(rules, moves.join(" "));
    while (!rules.outcome(state)) {
      const mover = sides[state.side];
      const seed = 10_000 * this.games + moves.length;
      const askedAt = performance.now();
      const move = await mover.player.move({ game, options, moves, state }, seed);
      mover.ms += performance.now() - askedAt;
      mover.moves++;
      moves.push(move);
      state = playLegal(rules, state, move);
    }
    return rules.outcome(state)?.winner ?? null;
  }
}

/** Wilson's interval. It takes no credit for draws, which make the true one narrower. */
function intervalOf(share: number, games: number) {
  const slack = Z_95 ** 2 / games;
  const reach = Math.sqrt(slack * share * (1 - share) + slack ** 2 / 4);
  const end = (offset: number) => (share + slack / 2 + offset) / (1 + slack);
  return [end(-reach), end(reach)] as const;
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** The first player's share of the points against the second. */
export async function scoreOf(
  setting: Setting,
  players: readonly [Player, Player],
  games: number,
  openings: Iterable<readonly string[]> = openingsOf(setting, OPENING_PLIES),
) {
  const headToHead = new HeadToHead(setting, players);
  for (const opening of openings) {
    await headToHead.playPair(opening);
    if (headToHead.games >= games) break;
  }
  headToHead.finish();

  const { share, summary, lostGames } = headToHead;
  const interval = intervalOf(share, headToHead.games);
  const measure = `${setting.title}: ${players[0].name} against ${players[1].name}`;
  const result = `${percent(share)} (${interval.map(percent).join(" to ")}), ${summary}`;
  return { beats: interval[0] > 0.5, results: { [measure]: result }, lostGames };
}
