// Learns a set of weights from nothing but a rough guess. In each generation the computer plays
// itself, and the weights are fitted to its latest games.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seeded } from "../../test/support/random";
import { EVALUATORS } from "../engines";
import { ROOT, run } from "../tools.js";
import { fit, type Prior } from "./fit";
import { type Batch, batchOf } from "./samples";
import { SelfPlay } from "./self-play";
import { SUBJECTS } from "./subjects";

const GENERATIONS = 24;
/** The share of the generations so far whose games are fitted. The earlier ones were played worse. */
const RECENT = 0.4;
const PASSES = 2;
const LAST_PASSES = 8;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    nodes: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const subject =
  SUBJECTS[positionals[0] ?? ""] ?? assert.fail(`Name one of ${Object.keys(SUBJECTS).join(", ")}.`);
const games = Number(values.games ?? subject.games);
const nodes = Number(values.nodes ?? subject.nodes);
const seed = Number(values.seed);
assert([games, nodes, seed].every(Number.isInteger), "Each flag takes a whole number.");
assert(games > 0 && nodes > 0, "--games and --nodes must be 1 or more.");

const random = seeded(seed);
const evaluator = EVALUATORS[subject.game];
const weights = evaluator.weights(subject.settings[0]);
const { tables, size } = weights.layout;
/** The score that one unit of log-odds comes to. */
const scale = evaluator.tuning(subject.settings[0]).clearLead / Math.log(3);

function priorOf(): Prior {
  const prior = { means: new Float64Array(size), spreads: new Float64Array(size) };
  for (const { name, start, size } of tables) {
    prior.means.set(subject.guesses[name]?.map((guess) => guess / scale) ?? [], start);
    prior.spreads.fill(subject.spreads[name] ?? subject.usualSpread, start, start + size);
  }
  return prior;
}

function* samplesOf(count: number) {
  // New ones, since what the last generation's have cached was scored by other weights.
  const players = subject.settings.map(
    (options) => new SelfPlay(evaluator, options, nodes, random),
  );
  for (let game = 0; game < count; game++) yield* random.pick(players).game();
}

const prior = priorOf();
const fitted = prior.means.slice();
const useFitted = () => weights.values.set(fitted.map((weight) => Math.round(weight * scale)));
const batches: Batch[] = [];
useFitted();
for (let generation = 1; generation <= GENERATIONS; generation++) {
  // Later generations have more of the games, since theirs are worth more.
  const count = Math.ceil((2 * games * generation) / (GENERATIONS * (GENERATIONS + 1)));
  const batch = batchOf(samplesOf(count));
  batches.push(batch);
  batches.splice(0, batches.length - Math.ceil(RECENT * generation));
  fit(fitted, batches, prior, generation === GENERATIONS ? LAST_PASSES : PASSES, random);
  useFitted();
  console.error(`Generation ${generation} of ${GENERATIONS}: ${batch.shares.length} samples`);
}

const path = join(ROOT, "web/games", subject.game, "engine", subject.file);
const named = tables.map(({ name, start, size }) => [
  name,
  [...weights.values.subarray(start, start + size)],
]);
writeFileSync(path, JSON.stringify(Object.fromEntries(named)));
await run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "format", "--write", path]);
