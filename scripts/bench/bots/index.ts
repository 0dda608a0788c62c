import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { GAMES } from "#core/games/registry";
import { playLegal } from "../../../test/support/games";
import { THINKING_MS, TOP_LEVEL } from "../../../web/engine/levels";
import { searcherAt } from "../../engines";
import {
  fail,
  inSeries,
  printMachine,
  printTable,
  type Results,
  select,
  wholeNumber,
} from "../report";
import { caroPuzzles, makePuzzles } from "./caro-puzzles";
import { type DuelOptions, measureElo, sprt } from "./duel";
import { scoreOf } from "./head-to-head";
import { gameLength } from "./lengths";
import { balancedOpeningsOf } from "./openings";
import { fairyStockfish, ourLevel } from "./players";
import { reviewGames } from "./reviews";
import { rivalAt } from "./rivals";
import { SETTINGS, type Setting } from "./settings";
import { signature } from "./signature";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    ms: { type: "string", default: "50" },
    skill: { type: "string" },
    against: { type: "string", default: "HEAD" },
    setting: { type: "string", multiple: true, default: Object.keys(SETTINGS) },
    level: { type: "string", default: String(TOP_LEVEL) },
    seed: { type: "string", default: "1" },
    elo0: { type: "string", default: "0" },
    elo1: { type: "string", default: "20" },
    program: { type: "string" },
    "program-ms": { type: "string" },
    lost: { type: "string" },
    "make-puzzles": { type: "boolean" },
  },
});

const games = wholeNumber("games", values.games ?? "100");
const ms = wholeNumber("ms", values.ms);
const settings = select<Setting>(SETTINGS, values.setting).map(([, setting]) => setting);
const elo0 = wholeNumber("elo0", values.elo0, -1000);
const elo1 = wholeNumber("elo1", values.elo1, elo0 + 1);
const duelOptions: DuelOptions = {
  against: values.against,
  level: wholeNumber("level", values.level),
  seed: wholeNumber("seed", values.seed),
  ms,
  games,
};

const { clone: CLONE, "clone-short": SHORT_CLONE, dragon: DRAGON_CHESS, caro: CARO } = SETTINGS;

const FULL_SKILL = 20;
const POSITIONS = 8;

const merged = (parts: readonly Results[]): Results => Object.assign({}, ...parts);

/** Plays each level against the one below it. */
async function ladder(setting: Setting) {
  const steps = await inSeries(TOP_LEVEL - 1, (index) =>
    scoreOf(setting, [ourLevel(index + 2, ms), ourLevel(index + 1, ms)], games),
  );
  return merged(steps.map(({ results }) => results));
}

async function againstFairy(setting: Setting, variant: string, skill: number) {
  const fairy = await fairyStockfish(variant, skill, ms);
  return scoreOf(setting, [ourLevel(TOP_LEVEL, ms), fairy], games);
}

/** Starts at full strength, and then halves the range to find the highest Skill Level that it beats. */
async function againstFairyAtChess() {
  const playAt = (skill: number) => againstFairy(DRAGON_CHESS, "dragon10", skill);
  if (values.skill) return (await playAt(wholeNumber("skill", values.skill, -FULL_SKILL))).results;

  const parts: Results[] = [];
  let [beaten, unbeaten] = [-FULL_SKILL - 1, FULL_SKILL + 1];
  for (let skill = FULL_SKILL; unbeaten - beaten > 1; skill = (beaten + unbeaten) >> 1) {
    const { results, beats } = await playAt(skill);
    parts.push(results);
    if (beats) beaten = skill;
    else unbeaten = skill;
  }
  return { ...merged(parts), "The highest Skill Level beaten": beaten };
}

async function againstRival() {
  const [setting] = settings;
  if (!values.program || !setting || settings.length > 1) {
    return fail("Give the rival's path with --program, and one --setting.");
  }
  const rivalMs = wholeNumber("program-ms", values["program-ms"] ?? values.ms);
  try {
    const rival = await rivalAt(values.program, setting, rivalMs);
    const players = [ourLevel(duelOptions.level, ms), rival] as const;
    const openings = balancedOpeningsOf(setting, duelOptions.seed);
    const { results, lostGames } = await scoreOf(setting, players, games, openings);
    if (values.lost) writeFileSync(values.lost, lostGames.map((game) => `${game}\n`).join(""));
    return results;
  } catch (error) {
    return fail((error as Error).message);
  }
}

function solvePuzzles() {
  const { solved, total, needThrees, slowestMs } = caroPuzzles(THINKING_MS);
  return {
    [`Forced wins 15 plies deep, ${needThrees} of which need threes`]: `${solved} of ${total}`,
    "The slowest, ms": slowestMs,
  };
}

/** Times the top level's answers, with a page's time limit, at even steps through a game of level 3. */
function answerTimes({ game, options }: Setting) {
  const rules = GAMES[game].rules(options);
  const searcher = (moves: string[], level: number) =>
    searcherAt({ game, options, start: null, moves }, level);
  const moves: string[] = [];
  for (let state = rules.usualStart; !rules.outcome(state); ) {
    const move = searcher(moves, 3).choose(3, {}, moves.length);
    moves.push(move);
    state = playLegal(rules, state, move);
  }
  return Array.from({ length: POSITIONS }, (_, index) => {
    const line = moves.slice(0, Math.floor((index * moves.length) / POSITIONS));
    const askedAt = performance.now();
    searcher(line, TOP_LEVEL).choose(TOP_LEVEL, { ms: THINKING_MS }, index);
    return performance.now() - askedAt;
  });
}

function slowestAnswer(setting: Setting) {
  const measure = `${setting.title}: the slowest of ${POSITIONS} answers at level ${TOP_LEVEL}, ms`;
  return { [measure]: Math.max(...answerTimes(setting)) };
}

async function inEachSetting(measure: (setting: Setting) => Results | Promise<Results>) {
  const parts: Results[] = [];
  for (const setting of settings) parts.push(await measure(setting));
  return merged(parts);
}

type Benchmark = () => Results | Promise<Results>;

const USUAL: Record<string, Benchmark> = {
  "clone-levels": () => ladder(CLONE),
  "chess-levels": () => ladder(DRAGON_CHESS),
  "caro-levels": () => ladder(CARO),
  "caro-puzzles": solvePuzzles,
  pace: () => merged([CLONE, DRAGON_CHESS, CARO].map(slowestAnswer)),
  "clone-reviews": () => reviewGames(CLONE, games),
  "chess-reviews": () => reviewGames(DRAGON_CHESS, games),
  "caro-reviews": () => reviewGames(CARO, games),
  "clone-fairy": async () => (await againstFairy(SHORT_CLONE, "clone10", FULL_SKILL)).results,
  "chess-fairy": againstFairyAtChess,
  lengths: () => inEachSetting((setting) => gameLength(setting, games)),
  signature: () => inEachSetting(signature),
};

/** These need an opponent, from `--program` or `--against`, so they run only when they are named. */
const DUELS: Record<string, Benchmark> = {
  rival: againstRival,
  elo: () => inEachSetting((setting) => measureElo(setting, duelOptions)),
  sprt: () => {
    const untilSettled = { ...duelOptions, games: values.games ? games : Infinity };
    return inEachSetting((setting) => sprt(setting, untilSettled, elo0, elo1));
  },
};

if (values["make-puzzles"]) makePuzzles();
else {
  const names = positionals.length > 0 ? positionals : Object.keys(USUAL);
  const selected = select({ ...USUAL, ...DUELS }, names);
  printMachine();
  for (const [title, benchmark] of selected) {
    console.error(`Measuring ${title}…`);
    printTable(title, new Map([["This tree", [await benchmark()]]]));
  }
}
