import { parseArgs } from "node:util";
import { THINKING_MS } from "../../../web/engine/levels";
import { figure, row, several } from "../figures";
import { report } from "../report";
import { caroPuzzles } from "./caro-puzzles";
import { answerTimes } from "./pace";
import { pairing } from "./pairing";
import { fairyStockfish, ourLevel } from "./players";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: "string", default: "100" }, skill: { type: "string" } },
});
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) throw new Error("--games must be a whole number.");

const CLONE = { title: "Clone", game: "clone", options: { size: 10, reach: 2 } };
const SHORT_CLONE = { title: "Clone, reach 1", game: "clone", options: { size: 10, reach: 1 } };
const DRAGON_CHESS = { title: "Dragon chess", game: "chess", options: { variant: "dragon" } };
const CARO = { title: "Caro", game: "caro", options: { size: 12, rule: "freestyle" } };

const TARGET_SKILL = 8;
const FULL_SKILL = 20;

const ladder = (setting) => () =>
  several(4, async (index) => {
    const players = [ourLevel(index + 2), ourLevel(index + 1)];
    const { measure, result, share } = await pairing(setting, players, games);
    return row(measure, result, "70%", share >= 0.7);
  });

async function spar(setting, variant, skill, isTarget) {
  const players = [ourLevel(5), await fairyStockfish(variant, skill)];
  const { measure, result, beats } = await pairing(setting, players, games);
  const verdict = isTarget ? ["beats", beats] : [beats ? "(beats)" : "(does not beat)"];
  return { beats, row: row(measure, result, ...verdict) };
}

/** From the target, then halving the range to find the highest skill that it beats. */
async function sparAtChess() {
  const sparAt = (skill) => spar(DRAGON_CHESS, "dragon10", skill, skill === TARGET_SKILL);
  if (values.skill) return [(await sparAt(Number(values.skill))).row];

  const rows = [];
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

function timeAnswers(setting) {
  const times = answerTimes(setting);
  const slowest = Math.max(...times);
  const measure = `${setting.title}: the slowest of ${times.length} answers at level 5`;
  return row(measure, `${figure(slowest)} ms`, "1,000 ms", slowest <= 1000);
}

await report(
  {
    "clone-levels": ladder(CLONE),
    "chess-levels": ladder(DRAGON_CHESS),
    "caro-levels": ladder(CARO),
    "caro-puzzles": solvePuzzles,
    pace: () => [CLONE, DRAGON_CHESS, CARO].map(timeAnswers),
    "clone-fairy": async () => [(await spar(SHORT_CLONE, "clone10", FULL_SKILL, true)).row],
    "chess-fairy": sparAtChess,
  },
  positionals,
);
