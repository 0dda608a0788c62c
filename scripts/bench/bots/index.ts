import { parseArgs } from "node:util";
import { GAMES } from "#core/games/registry";
import { playLegal } from "../../../test/support/games";
import { THINKING_MS, TOP_LEVEL } from "../../../web/engine/levels";
import { searcherAt } from "../../../web/games/evaluators";
import { figure, type Row, report, row, several } from "../report";
import { caroPuzzles, makePuzzles } from "./caro-puzzles";
import { pairing, type Setting } from "./pairing";
import { fairyStockfish, ourLevel } from "./players";
import { reviewGames } from "./reviews";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    skill: { type: "string" },
    "make-puzzles": { type: "boolean" },
  },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new Error("--games must be a whole number.");

const CLONE: Setting = { title: "Clone", game: "clone", options: { size: 10, reach: 2 } };
const SHORT_CLONE: Setting = {
  title: "Clone, reach 1",
  game: "clone",
  options: { size: 10, reach: 1 },
};
const DRAGON_CHESS: Setting = {
  title: "Dragon chess",
  game: "chess",
  options: { variant: "dragon" },
};
const CARO: Setting = { title: "Caro", game: "caro", options: { size: 12, rule: "freestyle" } };

const TARGET_SKILL = 8;
const FULL_SKILL = 20;
const POSITIONS = 8;

const ladder = (setting: Setting) => () =>
  several(4, async (index) => {
    const players = [ourLevel(index + 2), ourLevel(index + 1)] as const;
    const { measure, result, share } = await pairing(setting, players, games);
    return row(measure, result, "70%", share >= 0.7);
  });

async function spar(setting: Setting, variant: string, skill: number, isTarget: boolean) {
  const players = [ourLevel(5), await fairyStockfish(variant, skill)] as const;
  const { measure, result, beats } = await pairing(setting, players, games);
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
};

if (values["make-puzzles"]) makePuzzles();
else await report(PARTS, positionals);
