import { cpus } from "node:os";

/** Runs the parts that are asked for, or all, and prints their rows as one table. */
export async function report(parts, asked) {
  const unknown = asked.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`"${unknown}" is not one of ${Object.keys(parts).join(", ")}.`);
    process.exit(2);
  }

  const rows = [["Measure", "Result", "Target", ""]];
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
    console.error(`Measuring: ${name}…`);
    rows.push(...(await parts[name]()));
  }

  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  console.log(`\nNode ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}\n`);
  for (const row of rows)
    console.log(
      row
        .map((text, column) => text.padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
    );
}
