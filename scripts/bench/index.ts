import { parseArgs } from "node:util";
import { ROOT } from "../tools.js";
import { arena, arenaCost } from "./arena";
import { backups } from "./backups";
import { costFromHome, costFromPush, liveCost, roomCost } from "./cost";
import { manyMatches, manySpectators } from "./crowds";
import { manyDownloads } from "./downloads";
import { firstBoard } from "./first-board";
import { handOvers } from "./hand-overs";
import { kills } from "./kills";
import { longLists } from "./long-lists";
import { longMatches } from "./long-matches";
import { moveGeneration } from "./move-generation";
import { moves, peers } from "./moves";
import { pageCpu } from "./page-cpu";
import { reasons } from "./reasons";
import { inSeries, printMachine, printTable, type Results, select, wholeNumber } from "./report";
import { review } from "./review";
import { roomViews } from "./rooms";
import { signOuts } from "./sign-outs";
import { taps } from "./taps";
import { checkOut } from "./versions";

/** `root` is the folder of a built copy of the project: this one, or another commit's. */
type Benchmark = (root: string) => Results | Promise<Results>;

const OF_A_SERVER: Record<string, Benchmark> = {
  moves,
  lists: longLists,
  "cost-home": costFromHome,
  "cost-push": costFromPush,
  "cost-live": liveCost,
  "cost-room": roomCost,
  "first-board": firstBoard,
  "page-cpu": pageCpu,
  taps,
  review,
  long: longMatches,
  matches: manyMatches,
  spectators: manySpectators,
  downloads: manyDownloads,
  "sign-outs": signOuts,
  "hand-overs": handOvers,
  kills,
  backup: backups,
  arena,
  "cost-arena": arenaCost,
  "room-views": roomViews,
};

/** These start no server of the project's, so `--against` has nothing to exchange in them. */
const OTHERS: Record<string, Benchmark> = { peers, generation: moveGeneration, reasons };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" }, runs: { type: "string", default: "1" } },
});
const runs = wholeNumber("runs", values.runs);
const all = { ...OF_A_SERVER, ...OTHERS };
const selected = select(all, positionals.length > 0 ? positionals : Object.keys(all));

const versions: [name: string, root: string][] = [["This tree", ROOT]];
if (values.against) versions.push([values.against, await checkOut(values.against)]);

printMachine();
for (const [title, benchmark] of selected) {
  const measured = title in OF_A_SERVER ? versions : versions.slice(0, 1);
  const columns = new Map(measured.map(([name]) => [name, [] as Results[]]));
  await inSeries(runs, async (run) => {
    // The versions take turns to go first, so that a change in the machine's load falls on both.
    for (const [name, root] of run % 2 ? measured.toReversed() : measured) {
      console.error(`Measuring ${title}: ${name}, run ${run + 1} of ${runs}…`);
      columns.get(name)?.push(await benchmark(root));
    }
  });
  printTable(title, columns);
}
