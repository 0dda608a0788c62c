import type { Random } from "../../test/support/random";
import type { Trace, Weights } from "../../web/engine/weights";

/** A weighted sum, as a map from each weight's slot to the number of times that it is counted. */
export type Sum = ReadonlyMap<number, number>;

/** Runs an evaluation or a move's ranking, and returns the weights that it added up. */
export function traceOf(weights: Weights, task: () => unknown): Sum {
  let counts = new Map<number, number>();
  const trace: Trace = {
    record: (slot, count) => counts.set(slot, (counts.get(slot) ?? 0) + count),
    taper(phase) {
      const recorded = counts;
      counts = new Map();
      for (const [slot, count] of recorded) {
        if (count !== 0) counts.set(slot, count * (1 - phase)).set(slot + 1, count * phase);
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
  for (const [slot, count] of sum) total += count * (values[slot] ?? 0);
  return total;
}

/**
 * One training example: a choice among sums, in which a greater sum is likelier (a softmax). The
 * first sum should get `share` of the probability, and the second the rest.
 *
 * A position is a choice between its evaluation and an empty sum, and `share` is its expected
 * result. A best move is a choice between its rank and the other moves' ranks, and `share` is 1.
 */
export interface Sample {
  readonly share: number;
  readonly sums: readonly Sum[];
}

/** Samples packed into flat arrays, since there may be a million of them. */
export interface Batch {
  readonly shares: Float32Array;
  /**
   * `firstSums` has the index of each sample's first sum, and `firstTerms` that of each sum's first
   * term. Both have one extra entry, which marks the end of the last.
   */
  readonly firstSums: Int32Array;
  readonly firstTerms: Int32Array;
  readonly slots: Uint16Array;
  readonly counts: Float32Array;
}

/** A training example for a network: a position, and its expected result. */
export interface Snapshot {
  readonly share: number;
  readonly picture: Int32Array;
}

/** Snapshots packed into flat arrays. `starts` has an extra entry, for the end of the last. */
export interface Album {
  readonly shares: Float32Array;
  readonly starts: Int32Array;
  readonly pictures: Int32Array;
}

export function pack(examples: Iterable<Sample | Snapshot>): { batch: Batch; album: Album } {
  const batch = { shares: [] as number[], firstSums: [0], firstTerms: [0] };
  const slots: number[] = [];
  const counts: number[] = [];
  const album = { shares: [] as number[], starts: [0], pictures: [] as number[] };
  for (const example of examples) {
    if ("picture" in example) {
      album.starts.push(album.pictures.push(...example.picture));
      album.shares.push(example.share);
      continue;
    }
    for (const sum of example.sums) {
      for (const [slot, count] of sum) {
        slots.push(slot);
        counts.push(count);
      }
      batch.firstTerms.push(slots.length);
    }
    batch.firstSums.push(batch.firstTerms.length - 1);
    batch.shares.push(example.share);
  }
  return {
    batch: {
      shares: new Float32Array(batch.shares),
      firstSums: new Int32Array(batch.firstSums),
      firstTerms: new Int32Array(batch.firstTerms),
      slots: new Uint16Array(slots),
      counts: new Float32Array(counts),
    },
    album: {
      shares: new Float32Array(album.shares),
      starts: new Int32Array(album.starts),
      pictures: new Int32Array(album.pictures),
    },
  };
}

/** Picks one of the `total` examples in some packs, and returns its pack and its index there. */
export function drawFrom<Pack extends Batch | Album>(
  packs: readonly Pack[],
  total: number,
  random: Random,
): [Pack, number] {
  let index = random.below(total);
  let at = 0;
  while (index >= packs[at]!.shares.length) index -= packs[at++]!.shares.length;
  return [packs[at]!, index];
}

export const sizeOf = (packs: readonly (Batch | Album)[]): number =>
  packs.reduce((sum, { shares }) => sum + shares.length, 0);
