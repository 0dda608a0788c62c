// `npm run tune`: learns one set of weights from a rough first guess, and writes its JSON file. In
// each generation the engine plays itself (`self-play.ts`), and the weights are then fitted to the
// most recent games: sums of weights by `fit.ts`, and a network by `trainer.ts`.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { seeded } from "../../test/support/random";
import { pointsPerLogOdds } from "../../web/engine/evaluator";
import { EVALUATORS } from "../engines";
import { ROOT, run } from "../tools.js";
import { fit, type Prior } from "./fit";
import { type Album, type Batch, pack, sizeOf } from "./samples";
import { SelfPlay } from "./self-play";
import { Trainer } from "./trainer";
import { type Setting, WEIGHT_SETS } from "./weight-sets";

/**
 * Sums and networks each have a schedule. Only a share of the generations so far is fitted, because
 * the earlier ones played worse. A generation makes `drawsPerSample` draws from those for each
 * sample that it adds, and the last draws every one of them `finalEpochs` times.
 */
const SUMS = { recentShare: 0.4, drawsPerSample: 15, finalEpochs: 8 };
const NETWORK = { recentShare: 0.2, drawsPerSample: 12, finalEpochs: 4 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    nodes: { type: "string" },
    seed: { type: "string", default: "1" },
  },
});
const weightSet =
  WEIGHT_SETS[positionals[0] ?? ""] ??
  assert.fail(`Name one of ${Object.keys(WEIGHT_SETS).join(", ")}.`);
const games = Number(values.games ?? weightSet.games);
const nodes = Number(values.nodes ?? weightSet.recipe.nodes);
const { generations } = weightSet;
const seed = Number(values.seed);
assert([games, nodes, seed].every(Number.isInteger), "Each flag takes a whole number.");
assert(games > 0 && nodes > 0, "--games and --nodes must be 1 or more.");

const random = seeded(seed);
const evaluator = EVALUATORS[weightSet.game];
const { options } = weightSet.settings[0]!;
const weights = evaluator.weights(options);
const { tables, size } = weights.layout;
const scale = pointsPerLogOdds(evaluator.tuning(options).clearLead);
const network = evaluator.network?.(options);
const trainer = network && new Trainer(network.senses, random);

function priorOf(): Prior {
  const prior = { means: new Float64Array(size), deviations: new Float64Array(size) };
  for (const { name, start, size } of tables) {
    prior.means.set(weightSet.guesses[name]?.map((guess) => guess / scale) ?? [], start);
    prior.deviations.fill(
      weightSet.deviations[name] ?? weightSet.defaultDeviation,
      start,
      start + size,
    );
  }
  return prior;
}

function* samplesOf(count: number) {
  // Each generation needs new players, since the old ones have cached scores from the old weights.
  const players = new Map<Setting, SelfPlay>();
  for (let game = 0; game < count; game++) {
    const setting = random.pick(weightSet.settings);
    const player =
      players.get(setting) ??
      new SelfPlay(evaluator, setting, { ...weightSet.recipe, nodes }, random);
    players.set(setting, player);
    yield* player.game();
  }
}

const prior = priorOf();
const fitted = prior.means.slice();
function useFitted() {
  weights.values.set(fitted.map((weight) => Math.round(weight * scale)));
  if (trainer) network.load(trainer.stored());
}

/** Adds a generation's samples to the recent ones, and returns how many draws to fit to. */
function addTo<Pack extends Batch | Album>(
  recent: Pack[],
  latest: Pack,
  generation: number,
  { recentShare, drawsPerSample, finalEpochs }: typeof SUMS,
): number {
  recent.push(latest);
  recent.splice(0, recent.length - Math.ceil(recentShare * generation));
  const isLast = generation === generations;
  return isLast ? finalEpochs * sizeOf(recent) : drawsPerSample * sizeOf([latest]);
}

const batches: Batch[] = [];
const albums: Album[] = [];
useFitted();
for (let generation = 1; generation <= generations; generation++) {
  // Later generations get more of the games, because better play makes better samples.
  const count = Math.ceil((2 * games * generation) / (generations * (generations + 1)));
  const { batch, album } = pack(samplesOf(count));
  fit(fitted, batches, prior, addTo(batches, batch, generation, SUMS), random);
  trainer?.fit(albums, addTo(albums, album, generation, NETWORK));
  useFitted();
  console.error(`Generation ${generation} of ${generations}: ${sizeOf([batch, album])} samples`);
}

const path = join(ROOT, "web/games", weightSet.game, "engine", weightSet.file);
const named = tables.map(({ name, start, size }) => [
  name,
  [...weights.values.subarray(start, start + size)],
]);
if (trainer) named.push(["network", [...trainer.stored()]]);
writeFileSync(path, JSON.stringify(Object.fromEntries(named)));
await run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "format", "--write", path]);
