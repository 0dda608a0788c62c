// The working tree against a commit. Both run in this process by turns, and are timed by its CPU
// time, so other work on the machine slows the match but favours neither.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { importBundled } from "../../bundle.js";
import { ROOT } from "../../tools.js";
import { unpack } from "../earlier";
import { type Row, row } from "../report";
import { estimateOf, LLR_BOUND, llrOf, type Pairs } from "./elo";
import { balancedOpeningsOf } from "./openings";
import { Pairing } from "./pairing";
import { levelBehind, type Player } from "./players";
import type { Setting } from "./settings";

/** Where `answerLine` is, and where it was in the first release. */
const ENTRIES = ["scripts/sparring.ts", "web/bots/sparring.ts"];

export interface Terms {
  readonly against: string;
  readonly level: number;
  readonly ms: number;
  readonly games: number;
  readonly seed: number;
}

/** Bundled anew for each match, so that what V8 learnt from another game slows neither. */
async function playerIn(root: string, { level, ms }: Terms): Promise<Player> {
  const entry = ENTRIES.find((path) => existsSync(join(root, path)));
  if (!entry) throw new Error("That commit has no computer player.");
  const { answerLine } = await importBundled(entry, ".", root);
  return levelBehind(answerLine, level, ms);
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays pairs until there are enough games, or `isSettled` says that they have told enough. */
export async function duel(
  setting: Setting,
  players: readonly [Player, Player],
  { games, seed }: Pick<Terms, "games" | "seed">,
  isSettled = (_: Pairs) => false,
): Promise<Pairing> {
  const wallMs = performance.now;
  performance.now = cpuMs;
  const pairing = new Pairing(setting, players);
  let isWarm = false;
  for (const opening of balancedOpeningsOf(setting, seed)) {
    // The first pair is played while V8 is still compiling, and does not count.
    await (isWarm ? pairing : new Pairing(setting, players)).playPair(opening);
    if (isWarm && (pairing.games >= games || isSettled(pairing.pairs))) break;
    isWarm = true;
  }
  pairing.finish();
  performance.now = wallMs;
  return pairing;
}

async function duelWithCommit(setting: Setting, terms: Terms, isSettled?: (_: Pairs) => boolean) {
  const players = [await playerIn(ROOT, terms), await playerIn(await unpack(terms.against), terms)];
  const pairing = await duel(setting, players as [Player, Player], terms, isSettled);
  const measure = `${setting.title}: level ${terms.level} against ${terms.against}'s`;
  return { pairs: pairing.pairs, measure, result: describe(pairing) };
}

export function describe(pairing: Pairing): string {
  const { share, elo, low, high } = estimateOf(pairing.pairs);
  const signed = (value: number) => (value > 0 ? "+" : "") + value.toFixed(0);
  const gain = `${signed(elo)} Elo (${signed(low)} to ${signed(high)})`;
  return `${gain}, ${(100 * share).toFixed(1)}%, ${pairing.summary}`;
}

/** A fixed number of games. A test that stops when it is ahead would overstate the gain. */
export async function measureElo(setting: Setting, terms: Terms): Promise<Row> {
  const { measure, result } = await duelWithCommit(setting, terms);
  return row(measure, result);
}

/** The sequential probability ratio test of a gain of `elo1` against one of only `elo0`. */
export async function sprt(setting: Setting, terms: Terms, elo0: number, elo1: number) {
  const isSettled = (pairs: Pairs) => Math.abs(llrOf(pairs, elo0, elo1)) >= LLR_BOUND;
  const { pairs, measure, result } = await duelWithCommit(setting, terms, isSettled);
  const llr = llrOf(pairs, elo0, elo1);
  const verdict = isSettled(pairs) ? llr > 0 : undefined;
  return row(measure, `${result}, LLR ${llr.toFixed(2)}`, `${elo1} Elo, not ${elo0}`, verdict);
}
