// Fits a network (`web/engine/network.ts`) to positions and their expected results, by
// backpropagation. The loss is the cross-entropy, and the optimiser is Adam with weight decay.

import assert from "node:assert/strict";
import type { Random } from "../../test/support/random";
import { VIEWS_PER_CELL } from "../../web/engine/kernels";
import {
  EARLY,
  FIRST_PART,
  FIRST_WEIGHT,
  HIDDEN,
  INPUTS,
  LATE,
  Network,
  type Senses,
  SUMS,
  WEIGHT_UNIT,
} from "../../web/engine/network";
import { WIDTH } from "../../web/engine/simd";
import { Adam } from "./adam";
import { type BackwardKernels, backwardKernelsFor } from "./backward-kernels";
import { type Album, drawFrom, sizeOf } from "./samples";

const SAMPLES_PER_STEP = 512;
const LEARNING_RATE = 0.004;
const WEIGHT_DECAY = 0.03;
/** The first weights are drawn evenly from within these distances of 0. */
const PART_SPREAD = 0.07;
const LAYER_SPREAD = 0.25;

export class Trainer {
  private readonly network: Network;
  private readonly kernels: BackwardKernels;
  private readonly adam: Adam;
  /** The gradient of each row is in the second copy of the network's rows, this far after it. */
  private readonly toGradient: number;
  private readonly gradient: Float32Array;
  /** The views that this step has met. Only their rows are kept in step with their parts. */
  private readonly met: number[] = [];
  private readonly isMet: Uint8Array;

  constructor(
    senses: Senses,
    private readonly random: Random,
  ) {
    const network = new Network(senses, 2);
    const { floats, weights, rows, machine } = network;
    this.network = network;
    this.kernels = backwardKernelsFor(machine.memory ?? assert.fail("No SIMD here."), rows);
    this.adam = new Adam(weights.length);
    this.toGradient = rows;
    this.gradient = floats.subarray((rows + FIRST_WEIGHT) * WIDTH).subarray(0, weights.length);
    this.isMet = new Uint8Array(rows);
    for (const slot of weights.keys()) {
      const spread = slot < (FIRST_PART - FIRST_WEIGHT) * WIDTH ? LAYER_SPREAD : PART_SPREAD;
      weights[slot] = spread * (random.below(2001) / 1000 - 1);
    }
  }

  /** The weights as they are stored. Those that no sample has used are 0. */
  stored(): Int16Array {
    return Int16Array.from(this.network.weights, (weight, slot) =>
      this.adam.hasSeen(slot) ? Math.round(weight / WEIGHT_UNIT) : 0,
    );
  }

  /** Learns from about `draws` samples. */
  fit(albums: readonly Album[], draws: number): void {
    const { network, gradient, adam, random } = this;
    const { weights } = network;
    const samples = sizeOf(albums);
    const steps = Math.ceil(draws / SAMPLES_PER_STEP);
    for (let step = 0; step < steps; step++) {
      for (let drawn = 0; drawn < SAMPLES_PER_STEP; drawn++) {
        const [{ pictures, starts, shares }, at] = drawFrom(albums, samples, random);
        this.addGradient(pictures.subarray(starts[at], starts[at + 1]), shares[at]!);
      }
      this.passOnToParts();
      const rate = LEARNING_RATE * (1 - step / steps);
      adam.nextStep();
      for (let slot = 0; slot < weights.length; slot++) {
        const direction = adam.directionOf(slot, gradient[slot]! / SAMPLES_PER_STEP);
        weights[slot]! -= rate * (direction + WEIGHT_DECAY * weights[slot]!);
      }
      gradient.fill(0);
    }
  }

  private addGradient(picture: Int32Array, share: number): void {
    const { network, kernels, toGradient } = this;
    const { floats, facts } = network;
    network.senses.show(picture, network);
    this.meetViews();
    const error = 1 / (1 + Math.exp(-network.evaluateShown())) - share;
    const lateError = error * facts[0]!;
    const earlyError = error - lateError;
    for (let lane = 0; lane < WIDTH; lane++) {
      const unit = Math.max(floats[HIDDEN * WIDTH + lane]!, 0);
      const slope =
        earlyError * floats[EARLY * WIDTH + lane]! + lateError * floats[LATE * WIDTH + lane]!;
      floats[(toGradient + EARLY) * WIDTH + lane]! += earlyError * unit;
      floats[(toGradient + LATE) * WIDTH + lane]! += lateError * unit;
      floats[(toGradient + HIDDEN) * WIDTH + lane] = unit > 0 ? slope : 0;
    }
    kernels.uncombine(FIRST_WEIGHT, INPUTS, SUMS, HIDDEN);
    kernels.unpool(network.listRow, network.cellCount, SUMS);
  }

  /** Brings the rows of the shown position's views up to date with their parts. */
  private meetViews(): void {
    const { network, kernels, isMet } = this;
    const { cells, floats } = network;
    for (let at = network.cellCount * VIEWS_PER_CELL - 1; at >= 0; at--) {
      const row = cells[at]!;
      if (isMet[row]) continue;
      isMet[row] = 1;
      this.met.push(row);
      floats.fill(0, row * WIDTH, (row + 1) * WIDTH);
      for (const part of this.partsOf(row)) kernels.add(FIRST_PART + part, row);
    }
  }

  private passOnToParts(): void {
    const { network, kernels, toGradient } = this;
    for (const row of this.met.splice(0)) {
      const from = toGradient + row;
      for (const part of this.partsOf(row)) kernels.add(from, toGradient + FIRST_PART + part);
      network.floats.fill(0, from * WIDTH, (from + 1) * WIDTH);
      this.isMet[row] = 0;
    }
  }

  private partsOf(row: number): readonly number[] {
    return this.network.partsOfViews[row - this.network.firstView]!;
  }
}
