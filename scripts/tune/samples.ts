import type { Trace, Weights } from "../../web/engine/weights";

/** A sum of weights: how many times the one at each place is counted. */
export type Sum = ReadonlyMap<number, number>;

/** The weights that a task adds up. */
export function traceOf(weights: Weights, task: () => unknown): Sum {
  let counts = new Map<number, number>();
  const trace: Trace = {
    note: (place, count) => counts.set(place, (counts.get(place) ?? 0) + count),
    taper(lateness) {
      const noted = counts;
      counts = new Map();
      for (const [place, count] of noted) {
        if (count !== 0) counts.set(place, count * (1 - lateness)).set(place + 1, count * lateness);
      }
    },
  };
  weights.trace = trace;
  task();
  weights.trace = null;
  return counts;
}

export function totalOf(sum: Sum, { values }: Weights): number {
  let total = 0;
  for (const [place, count] of sum) total += count * (values[place] ?? 0);
  return total;
}

/**
 * A choice among sums, each the likelier the greater it is. The first should have `share` of the
 * chance, and the second the rest. So a position is a choice between its evaluation and nothing, and
 * the best move is one between its rank and the others'.
 */
export interface Sample {
  readonly share: number;
  readonly sums: readonly Sum[];
}

/** Samples packed end to end, since there may be a million. */
export interface Batch {
  readonly shares: Float32Array;
  /** Where each sample's sums start, and each sum's terms. Each has one more, for the last's end. */
  readonly firstSums: Int32Array;
  readonly firstTerms: Int32Array;
  readonly places: Uint16Array;
  readonly counts: Float32Array;
}

export function batchOf(samples: Iterable<Sample>): Batch {
  const shares: number[] = [];
  const firstSums = [0];
  const firstTerms = [0];
  const places: number[] = [];
  const counts: number[] = [];
  for (const { share, sums } of samples) {
    for (const sum of sums) {
      for (const [place, count] of sum) {
        places.push(place);
        counts.push(count);
      }
      firstTerms.push(places.length);
    }
    firstSums.push(firstTerms.length - 1);
    shares.push(share);
  }
  return {
    shares: new Float32Array(shares),
    firstSums: new Int32Array(firstSums),
    firstTerms: new Int32Array(firstTerms),
    places: new Uint16Array(places),
    counts: new Float32Array(counts),
  };
}
