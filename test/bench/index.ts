import { cpus } from "node:os";
import { againstPeers } from "./against-peers";
import { manyMatches, manySpectators } from "./crowds";
import { kills } from "./kills";
import { longMatches } from "./long-matches";
import { moveGeneration } from "./move-generation";
import { rowsWritten } from "./rows-written";

const PARTS = {
  peers: againstPeers,
  long: longMatches,
  generation: moveGeneration,
  rows: rowsWritten,
  matches: manyMatches,
  spectators: manySpectators,
  kills,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`"${unknown}" is not one of ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const rows = [["Measure", "Result", "Target", ""]];
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.error(`Measuring: ${name}…`);
  rows.push(...(await PARTS[name]()));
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
