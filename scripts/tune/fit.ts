// Multinomial logistic regression: which weights best foretell the samples' choices. Here a weight
// is in log-odds.

import { MAX_MOVES } from "#core/games/mechanics";
import type { Random } from "../../test/support/random";
import type { Batch } from "./samples";

/** What is believed of each weight before any game: it is about `spread` from its `mean`. */
export interface Prior {
  readonly means: Float64Array;
  readonly spreads: Float64Array;
}

const SAMPLES_A_STEP = 512;
/** The first step's size, as a share of a weight's spread. Later ones shrink to nothing. */
const RATE = 0.02;
const MOMENTUM = 0.9;
const MEMORY = 0.995;

const odds = new Float64Array(MAX_MOVES);

/** Improves the weights in place by Adam, drawing each sample about `passes` times. */
export function fit(
  weights: Float64Array,
  batches: readonly Batch[],
  { means, spreads }: Prior,
  passes: number,
  random: Random,
): void {
  const samples = batches.reduce((sum, { shares }) => sum + shares.length, 0);
  const steps = Math.ceil((passes * samples) / SAMPLES_A_STEP);
  const gradient = new Float64Array(weights.length);
  const trend = new Float64Array(weights.length);
  const power = new Float64Array(weights.length);
  for (let step = 1; step <= steps; step++) {
    for (let drawn = 0; drawn < SAMPLES_A_STEP; drawn++) {
      let sample = random.below(samples);
      let batch = 0;
      while (sample >= batches[batch]!.shares.length) sample -= batches[batch++]!.shares.length;
      addGradient(gradient, weights, batches[batch]!, sample);
    }
    const unbiasing = Math.sqrt(1 - MEMORY ** step) / (1 - MOMENTUM ** step);
    const rate = RATE * unbiasing * (1 - (step - 1) / steps);
    for (let place = 0; place < weights.length; place++) {
      const spread = spreads[place]!;
      const pull = (weights[place]! - means[place]!) / (spread * spread * samples);
      const slope = gradient[place]! / SAMPLES_A_STEP + pull;
      trend[place] = MOMENTUM * trend[place]! + (1 - MOMENTUM) * slope;
      power[place] = MEMORY * power[place]! + (1 - MEMORY) * slope * slope;
      weights[place]! -= (rate * spread * trend[place]!) / (Math.sqrt(power[place]!) + 1e-7);
      gradient[place] = 0;
    }
  }
}

/** Adds the gradient of one sample's cross-entropy. */
function addGradient(gradient: Float64Array, weights: Float64Array, batch: Batch, sample: number) {
  const { firstTerms, places, counts } = batch;
  const first = batch.firstSums[sample]!;
  const choices = batch.firstSums[sample + 1]! - first;
  let allOdds = 0;
  for (let choice = 0; choice < choices; choice++) {
    let total = 0;
    const end = firstTerms[first + choice + 1]!;
    for (let term = firstTerms[first + choice]!; term < end; term++) {
      total += weights[places[term]!]! * counts[term]!;
    }
    odds[choice] = Math.exp(total);
    allOdds += odds[choice]!;
  }
  const share = batch.shares[sample]!;
  for (let choice = 0; choice < choices; choice++) {
    const error = odds[choice]! / allOdds - (choice === 0 ? share : choice === 1 ? 1 - share : 0);
    const end = firstTerms[first + choice + 1]!;
    for (let term = firstTerms[first + choice]!; term < end; term++) {
      gradient[places[term]!]! += error * counts[term]!;
    }
  }
}
