// Logistic regression: which weights best foretell the share of the points that a position brings.

export interface Sample {
  readonly counts: Float32Array;
  /** The share that the weights are fitted to, and the one that the game gave in the end. */
  readonly target: number;
  readonly result: number;
}

const at = (vector: ArrayLike<number>, index: number) => vector[index] ?? Number.NaN;

/** A lead of `clearLead` brings three points in four. */
export const shareAt = (score: number, clearLead: number) => 1 / (1 + 3 ** (-score / clearLead));

const dot = (a: Float32Array, b: number[]) =>
  a.reduce((sum, value, index) => sum + value * at(b, index), 0);

export function errorOf(samples: Sample[], weights: number[], clearLead: number) {
  const squared = (sample: Sample) =>
    (shareAt(dot(sample.counts, weights), clearLead) - sample.result) ** 2;
  return samples.reduce((sum, sample) => sum + squared(sample), 0) / samples.length;
}

/** By Gauss-Newton steps. `stiffness` holds each weight near its old value, where games say little. */
export function fit(samples: Sample[], old: number[], clearLead: number, stiffness: number) {
  let weights = old;
  for (let pass = 0; pass < 4; pass++) {
    const rows = old.map((value, row) => {
      const equation = new Float64Array(old.length + 1);
      equation[row] = stiffness;
      equation[old.length] = stiffness * (value - at(weights, row));
      return equation;
    });
    for (const { counts, target } of samples) {
      const share = shareAt(dot(counts, weights), clearLead);
      const slope = (share * (1 - share) * Math.log(3)) / clearLead;
      for (const [row, equation] of rows.entries()) {
        const pull = at(counts, row) * slope;
        if (pull === 0) continue;
        for (let column = 0; column < counts.length; column++) {
          equation[column] = at(equation, column) + pull * at(counts, column) * slope;
        }
        equation[counts.length] = at(equation, counts.length) + pull * (target - share);
      }
    }
    weights = solve(rows).map((step, index) => at(weights, index) + step);
  }
  return weights;
}

/** Each row is an equation's factors, then its right side. The stiffness keeps every pivot positive. */
function solve(rows: Float64Array[]) {
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = at(row, column) / at(pivot, column);
      for (let index = column; index < row.length; index++) {
        row[index] = at(row, index) - factor * at(pivot, index);
      }
    }
  }
  return rows.map((row, index) => at(row, rows.length) / at(row, index));
}
