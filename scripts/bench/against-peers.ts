import { setTimeout as sleep } from "node:timers/promises";
import { Relay } from "../../test/support/relay";
import { figure, median, percentile, row, several, timed } from "./figures";
import { SERVERS } from "./servers";

const PLIES = 60;
const REPEATS = 5;

async function movesPerSecond({ table, port }) {
  const tables = await several(100, () => table(port));
  const ms = await timed(() =>
    Promise.all(tables.map((each) => several(PLIES, (ply) => each.play(ply)))),
  );
  await Promise.all(tables.map((each) => each.close()));
  return (1000 * tables.length * PLIES) / ms;
}

/** With a pause before each move, so that none waits behind the last one's work. */
async function latencies({ table, port }) {
  const times = await several(4, async () => {
    const one = await table(port);
    const each = await several(PLIES, (ply) => sleep(5).then(() => timed(() => one.play(ply))));
    await one.close();
    return each;
  });
  return times.flat();
}

/** TCP payload, both ways, for both players, with no compression. */
async function bytesPerMove({ table, port }) {
  const relay = await new Relay(port).open();
  const one = await table(relay.port);
  await sleep(200);
  const before = relay.bytes;
  await several(PLIES, (ply) => one.play(ply));
  await sleep(200);
  const bytes = (relay.bytes - before) / PLIES;
  await one.close();
  relay.close();
  return bytes;
}

/** The three take turns, each time on a fresh server, so that the machine's moods fall on all. */
export async function againstPeers() {
  const runs = { ours: [], bare: [], boardgame: [] };
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [name, start] of Object.entries(SERVERS)) {
      const server = await start();
      // The first run only warms the server up.
      await latencies(server);
      const times = await latencies(server);
      runs[name].push({
        times,
        bytes: await bytesPerMove(server),
        rate: await movesPerSecond(server),
      });
      await server.stop();
    }
  }

  function compare(measure, read, target, isMet) {
    const [ours, bare, boardgame] = Object.values(runs).map(read);
    const result = `${figure(ours)} (bare ${figure(bare)}; boardgame.io ${figure(boardgame)})`;
    return row(measure, result, target, isMet(ours, bare, boardgame));
  }
  const medianOf = (name) => (each) => median(each.map((run) => run[name]));
  const latency = (name, share) =>
    compare(
      `Until the opponent has it, ${name}, ms`,
      (each) =>
        percentile(
          each.flatMap(({ times }) => times),
          share,
        ),
      "under boardgame.io; 1.5× bare",
      (ours, bare, boardgame) => ours < boardgame && ours <= 1.5 * bare,
    );
  return [
    compare(
      "Moves a second, 100 matches",
      medianOf("rate"),
      "3× boardgame.io; 75% of bare",
      (ours, bare, boardgame) => ours >= 3 * boardgame && ours >= 0.75 * bare,
    ),
    latency("p50", 0.5),
    latency("p99", 0.99),
    compare("Bytes for a move", medianOf("bytes"), "250", (ours) => ours <= 250),
  ];
}
