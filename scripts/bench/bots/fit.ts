// Logistic regression: which weights best foretell the share of the points that a position brings.

/** A lead of `clearLead` brings three points in four. */
export const shareAt = (score, clearLead) => 1 / (1 + 3 ** (-score / clearLead));

const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

export function errorOf(samples, weights, clearLead, of = "target") {
  const squared = (sample) => (shareAt(dot(sample.counts, weights), clearLead) - sample[of]) ** 2;
  return samples.reduce((sum, sample) => sum + squared(sample), 0) / samples.length;
}

/** By Gauss-Newton steps. `stiffness` holds each weight near its old value, where games say little. */
export function fit(samples, old, clearLead, stiffness) {
  let weights = old;
  for (let pass = 0; pass < 4; pass++) {
    const rows = old.map((value, row) => {
      const equation = new Float64Array(old.length + 1);
      equation[row] = stiffness;
      equation[old.length] = stiffness * (value - weights[row]);
      return equation;
    });
    for (const { counts, target } of samples) {
      const share = shareAt(dot(counts, weights), clearLead);
      const slope = (share * (1 - share) * Math.log(3)) / clearLead;
      for (const [row, equation] of rows.entries()) {
        const pull = counts[row] * slope;
        if (pull === 0) continue;
        for (let column = 0; column < counts.length; column++) {
          equation[column] += pull * counts[column] * slope;
        }
        equation[counts.length] += pull * (target - share);
      }
    }
    weights = solve(rows).map((step, index) => weights[index] + step);
  }
  return weights;
}

/** Each row is an equation's factors, then its right side. The stiffness keeps every pivot positive. */
function solve(rows) {
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = row[column] / pivot[column];
      for (let index = column; index < row.length; index++) row[index] -= factor * pivot[index];
    }
  }
  return rows.map((row, index) => row.at(-1) / row[index]);
}
