// Fits weights to samples by multinomial logistic regression: it finds the weights under which the
// samples' outcomes are likeliest, given a Gaussian prior. The optimiser is Adam, on random
// mini-batches. Weights are in log-odds here, and `index.ts` scales them to the engine's scores.

import { MAX_MOVES } from "#core/games/mechanics";
import type { Random } from "../../test/support/random";
import { Adam } from "./adam";
import { type Batch, drawFrom, sizeOf } from "./samples";

/** A Gaussian prior: the mean and standard deviation of each weight, before any game is seen. */
export interface Prior {
  readonly means: Float64Array;
  readonly deviations: Float64Array;
}

const SAMPLES_PER_STEP = 512;
/** The first step's size, as a share of a weight's deviation. It decays linearly to zero. */
const LEARNING_RATE = 0.02;

const odds = new Float64Array(MAX_MOVES);

/** Improves the weights in place, from about `draws` samples drawn at random. */
export function fit(
  weights: Float64Array,
  batches: readonly Batch[],
  { means, deviations }: Prior,
  draws: number,
  random: Random,
): void {
  const samples = sizeOf(batches);
  const steps = Math.ceil(draws / SAMPLES_PER_STEP);
  const gradient = new Float64Array(weights.length);
  const adam = new Adam(weights.length);
  for (let step = 0; step < steps; step++) {
    for (let drawn = 0; drawn < SAMPLES_PER_STEP; drawn++) {
      addGradient(gradient, weights, ...drawFrom(batches, samples, random));
    }
    const rate = LEARNING_RATE * (1 - step / steps);
    adam.nextStep();
    for (let slot = 0; slot < weights.length; slot++) {
      const deviation = deviations[slot]!;
      const priorGradient = (weights[slot]! - means[slot]!) / (deviation * deviation * samples);
      const slope = gradient[slot]! / SAMPLES_PER_STEP + priorGradient;
      weights[slot]! -= rate * deviation * adam.directionOf(slot, slope);
    }
    gradient.fill(0);
  }
}

/** Adds the gradient of one sample's cross-entropy. */
function addGradient(gradient: Float64Array, weights: Float64Array, batch: Batch, sample: number) {
  const { firstTerms, slots, counts } = batch;
  const first = batch.firstSums[sample]!;
  const choices = batch.firstSums[sample + 1]! - first;
  let allOdds = 0;
  for (let choice = 0; choice < choices; choice++) {
    let total = 0;
    const end = firstTerms[first + choice + 1]!;
    for (let term = firstTerms[first + choice]!; term < end; term++) {
      total += weights[slots[term]!]! * counts[term]!;
    }
    odds[choice] = Math.exp(total);
    allOdds += odds[choice]!;
  }
  const share = batch.shares[sample]!;
  for (let choice = 0; choice < choices; choice++) {
    const error = odds[choice]! / allOdds - (choice === 0 ? share : choice === 1 ? 1 - share : 0);
    const end = firstTerms[first + choice + 1]!;
    for (let term = firstTerms[first + choice]!; term < end; term++) {
      gradient[slots[term]!]! += error * counts[term]!;
    }
  }
}
