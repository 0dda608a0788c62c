import { parseArgs } from "node:util";
import { GAMES } from "#core/games/registry";
import { playLegal } from "../../../test/support/games";
import { THINKING_MS, TOP_LEVEL } from "../../../web/engine/levels";
import { searcherAt } from "../../engines";
import { figure, type Row, report, row, several } from "../report";
import { caroPuzzles, makePuzzles } from "./caro-puzzles";
import { measureElo, sprt, type Terms } from "./duel";
import { scoreOf } from "./pairing";
import { fairyStockfish, ourLevel } from "./players";
import { reviewGames } from "./reviews";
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
    "make-puzzles": { type: "boolean" },
  },
});

function wholeNumber(flag: string, text: string, least = 1): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= least) return value;
  throw new Error(`--${flag} must be a whole number, ${least} or more.`);
}

function settingNamed(name: string): Setting {
  if (Object.hasOwn(SETTINGS, name)) return SETTINGS[name as keyof typeof SETTINGS];
  throw new Error(`--setting must be one of ${Object.keys(SETTINGS).join(", ")}.`);
}

const games = wholeNumber("games", values.games ?? "100");
const ms = wholeNumber("ms", values.ms);
const settings = values.setting.map(settingNamed);
const elo0 = wholeNumber("elo0", values.elo0, -1000);
const elo1 = wholeNumber("elo1", values.elo1, elo0 + 1);
const terms: Terms = {
  against: values.against,
  level: wholeNumber("level", values.level),
  seed: wholeNumber("seed", values.seed),
  ms,
  games,
};

const { clone: CLONE, "clone-short": SHORT_CLONE, dragon: DRAGON_CHESS, caro: CARO } = SETTINGS;

const TARGET_SKILL = 8;
const FULL_SKILL = 20;
const POSITIONS = 8;

const ladder = (setting: Setting) => () =>
  several(4, async (index) => {
    const players = [ourLevel(index + 2, ms), ourLevel(index + 1, ms)] as const;
    const { measure, result, share } = await scoreOf(setting, players, games);
    return row(measure, result, "70%", share >= 0.7);
  });

async function spar(setting: Setting, variant: string, skill: number, isTarget: boolean) {
  const players = [ourLevel(TOP_LEVEL, ms), await fairyStockfish(variant, skill, ms)] as const;
  const { measure, result, beats } = await scoreOf(setting, players, games);
  const remark = beats ? "(beats)" : "(does not beat)";
  return {
    beats,
    row: isTarget ? row(measure, result, "beats", beats) : row(measure, result, remark),
  };
}

/** From the target, then halving the range to find the highest skill that it beats. */
async function sparAtChess() {
  const sparAt = (skill: number) => spar(DRAGON_CHESS, "dragon10", skill, skill === TARGET_SKILL);
  if (values.skill) return [(await sparAt(Number(values.skill))).row];

  const rows: Row[] = [];
  let [beaten, unbeaten] = [-FULL_SKILL - 1, FULL_SKILL + 1];
  for (let skill = TARGET_SKILL; unbeaten - beaten > 1; skill = (beaten + unbeaten) >> 1) {
    const result = await sparAt(skill);
    rows.push(result.row);
    if (result.beats) beaten = skill;
    else unbeaten = skill;
  }
  return [...rows, row("Dragon chess: the highest Skill Level beaten", String(beaten))];
}

function solvePuzzles() {
  const { solved, total, needThrees, slowestMs } = caroPuzzles(THINKING_MS);
  const measure = `Caro: forced wins 15 plies deep, ${needThrees} of which need threes`;
  const result = `${solved} of ${total}, the slowest in ${figure(slowestMs)} ms`;
  return [row(measure, result, "all", solved === total)];
}

/** How long the top level takes, as a page asks it, at even steps through a game of level 3's. */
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

function timeAnswers(setting: Setting) {
  const times = answerTimes(setting);
  const slowest = Math.max(...times);
  const measure = `${setting.title}: the slowest of ${times.length} answers at level 5`;
  return row(measure, `${figure(slowest)} ms`, "1,000 ms", slowest <= 1000);
}

const PARTS = {
  "clone-levels": ladder(CLONE),
  "chess-levels": ladder(DRAGON_CHESS),
  "caro-levels": ladder(CARO),
  "caro-puzzles": solvePuzzles,
  pace: () => [CLONE, DRAGON_CHESS, CARO].map(timeAnswers),
  "clone-reviews": () => reviewGames(CLONE, games),
  "chess-reviews": () => reviewGames(DRAGON_CHESS, games),
  "caro-reviews": () => reviewGames(CARO, games),
  "clone-fairy": async () => [(await spar(SHORT_CLONE, "clone10", FULL_SKILL, true)).row],
  "chess-fairy": sparAtChess,
  signature: () => signature(settings),
};

async function inEachSetting(measure: (setting: Setting) => Promise<Row>) {
  const rows: Row[] = [];
  for (const setting of settings) rows.push(await measure(setting));
  return rows;
}

/** These need a commit to play against, so they run only when named. */
const DUELS = {
  elo: () => inEachSetting((setting) => measureElo(setting, terms)),
  sprt: () => {
    const untilSettled = { ...terms, games: values.games ? games : Infinity };
    return inEachSetting((setting) => sprt(setting, untilSettled, elo0, elo1));
  },
};

if (values["make-puzzles"]) makePuzzles();
else await report(positionals.length > 0 ? { ...PARTS, ...DUELS } : PARTS, positionals);
