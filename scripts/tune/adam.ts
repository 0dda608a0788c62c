/** The decay rates of the mean of the gradient, and of the mean of its square. */
const BETA_1 = 0.9;
const BETA_2 = 0.995;

/** The Adam optimiser: it moves each weight by about the learning rate, however steep its slope. */
export class Adam {
  private readonly firstMoment: Float64Array;
  private readonly secondMoment: Float64Array;
  private steps = 0;
  private biasCorrection = 0;

  constructor(weights: number) {
    this.firstMoment = new Float64Array(weights);
    this.secondMoment = new Float64Array(weights);
  }

  nextStep(): void {
    this.steps++;
    this.biasCorrection = Math.sqrt(1 - BETA_2 ** this.steps) / (1 - BETA_1 ** this.steps);
  }

  /** Takes a weight's slope in this step, and returns what to subtract from it at a rate of 1. */
  directionOf(slot: number, slope: number): number {
    const { firstMoment, secondMoment } = this;
    firstMoment[slot] = BETA_1 * firstMoment[slot]! + (1 - BETA_1) * slope;
    secondMoment[slot] = BETA_2 * secondMoment[slot]! + (1 - BETA_2) * slope * slope;
    return (this.biasCorrection * firstMoment[slot]) / (Math.sqrt(secondMoment[slot]) + 1e-7);
  }

  hasSeen(slot: number): boolean {
    return this.secondMoment[slot]! > 0;
  }
}
