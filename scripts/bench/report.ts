// Taking figures, and printing them as one table.
import { cpus } from "node:os";

export type Row = readonly [measure: string, result: string, target: string, verdict: string];

export async function timed(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Makes them one after another. */
export async function several<Made>(count: number, make: (index: number) => Made | Promise<Made>) {
  const made: Made[] = [];
  for (let index = 0; index < count; index++) made.push(await make(index));
  return made;
}

export function percentile(values: readonly number[], share: number): number {
  const index = Math.min(Math.floor(values.length * share), values.length - 1);
  return values.toSorted((a, b) => a - b)[index] ?? Number.NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const figure = (value: number) =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const spread = (times: readonly number[]) =>
  `${figure(median(times))} ms, p99 ${figure(percentile(times, 0.99))} ms`;

/** With no target, `isMet` is left out. */
export function row(measure: string, result: string, target = "", isMet?: boolean): Row {
  return [measure, result, target, isMet === undefined ? "" : isMet ? "met" : "MISSED"];
}

/** Runs the parts that are asked for, or all, and prints their rows. */
export async function report(parts: Record<string, () => Row[] | Promise<Row[]>>, asked: string[]) {
  const unknown = asked.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`"${unknown}" is not one of ${Object.keys(parts).join(", ")}.`);
    process.exit(2);
  }

  const rows = [row("Measure", "Result", "Target")];
  const names = asked.length > 0 ? asked : Object.keys(parts);
  // A part with two names is run once.
  for (const name of names.filter(
    (each, at) => names.findIndex((first) => parts[first] === parts[each]) === at,
  )) {
    console.error(`Measuring: ${name}…`);
    rows.push(...((await parts[name]?.()) ?? []));
  }

  const widthOf = (column: number) => Math.max(...rows.map((each) => each[column]?.length ?? 0));
  console.log(`\nNode ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model}\n`);
  for (const each of rows) {
    const cells = each.map((text, column) => text.padEnd(widthOf(column)));
    console.log(cells.join("  ").trimEnd());
  }
}
