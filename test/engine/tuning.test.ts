import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EVALUATORS } from "../../scripts/engines";
import { fit } from "../../scripts/tune/fit";
import { pack } from "../../scripts/tune/samples";
import { SelfPlay } from "../../scripts/tune/self-play";
import { WEIGHT_SETS } from "../../scripts/tune/weight-sets";
import { seeded } from "../support/random";

test("the fit finds the weights that the samples were made by", () => {
  const random = seeded(1);
  const truth = [0.8, -0.5, 0.1];
  const samples = Array.from({ length: 20_000 }, () => {
    const counts = truth.map(() => random.below(5) - 2);
    const logOdds = counts.reduce((sum, count, slot) => sum + count * truth[slot], 0);
    const share = Number(random.below(1e6) < 1e6 / (1 + Math.exp(-logOdds)));
    return { share, sums: [new Map(counts.entries()), new Map()] };
  });
  const weights = new Float64Array(3);
  const prior = { means: new Float64Array(3), deviations: new Float64Array(3).fill(1) };
  fit(weights, [pack(samples).batch], prior, 20 * samples.length, random);
  for (const [slot, weight] of truth.entries()) expect(weights[slot]).toBeCloseTo(weight, 1);
});

describe.each(Object.entries(WEIGHT_SETS))("%s", (_, weightSet) => {
  const { game, file, settings, guesses, deviations } = weightSet;
  const evaluator = EVALUATORS[game];
  const { tables } = evaluator.weights(settings[0].options).layout;
  const network = evaluator.network?.(settings[0].options);

  test("its file has the tables that its engine reads, and the tuner names no other", () => {
    const path = new URL(`../../web/games/${game}/engine/${file}`, import.meta.url);
    const stored = Object.entries(JSON.parse(readFileSync(path, "utf8")));
    expect(stored.map(([name, values]) => [name, values.length])).toEqual([
      ...tables.map(({ name, size }) => [name, size]),
      ...(network ? [["network", network.weights.length]] : []),
    ]);
    expect(tables.map(({ name }) => name)).toEqual(
      expect.arrayContaining(Object.keys({ ...guesses, ...deviations })),
    );
  });

  test("a seed fixes the samples of self-play, which are of positions and of moves", () => {
    const samplesOf = (seed) => {
      const player = new SelfPlay(
        evaluator,
        settings[0],
        { ...weightSet.recipe, nodes: 60, rankedOneIn: 3 },
        seeded(seed),
      );
      return [...player.game(), ...player.game()];
    };
    const samples = samplesOf(1);
    expect(samplesOf(1)).toEqual(samples);
    expect(samplesOf(2)).not.toEqual(samples);
    const positions = samples.filter(({ picture, sums }) =>
      network ? picture : sums[1].size === 0,
    );
    expect(positions.length).toBeGreaterThan(10);
    expect(positions.length).toBeLessThan(samples.length);
  });
});
