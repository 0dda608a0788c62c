export async function timed(task) {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(Math.floor(values.length * share), values.length - 1)
  ];
}

export const median = (values) => percentile(values, 0.5);

export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const spread = (times) =>
  `${figure(median(times))} ms, p99 ${figure(percentile(times, 0.99))} ms`;

/** Makes them one after another. */
export async function several(count, make) {
  const made = [];
  for (let index = 0; index < count; index++) made.push(await make(index));
  return made;
}

/** One line of the table. With no target, `isMet` is left out. */
export const row = (measure, result, target = "", isMet?) => [
  measure,
  result,
  target,
  isMet === undefined ? "" : isMet ? "met" : "MISSED",
];
