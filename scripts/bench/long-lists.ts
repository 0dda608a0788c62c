// Whether a player's first page, badge and moves cost more when they have many matches.

import { manyMatches } from "../../test/support/client";
import { Runtime } from "../../test/support/runtime";
import { figure, median, row, several, timed } from "./report";
import { playerAt } from "./tables";

const TRIES = 45;
const TARGET = 1.5;
/** Local workerd has one limit on SQLite's memory for all of its objects. */
const MOST_AWAKE = 500;

/** All of whose matches await them. */
async function playerWith(runtime: Runtime, count: number) {
  const lan = await playerAt(runtime);
  const minh = await playerAt(runtime);
  const ids: string[] = [];
  while (ids.length < count) {
    const size = Math.min(count - ids.length, MOST_AWAKE);
    const matches = await manyMatches(lan, minh, size, { clock: { days: 14 } });
    await runtime.skip(60_000, { matches });
    await runtime.restart();
    ids.push(...matches);
  }

  async function read(limit: number) {
    let bytes = 0;
    const ms = await timed(async () => {
      bytes = (await (await lan.send("GET", `/api/me/matches?limit=${limit}`)).arrayBuffer())
        .byteLength;
    });
    return { ms, bytes };
  }

  /** Until the player's own object has filed it, and said what awaits them next. */
  async function move(id = "") {
    const socket = await lan.connect(id, "?waiting");
    let bytes = 0;
    const ms = await timed(async () => {
      const answers = [
        await socket.ask({ type: "move", move: "f6", turn: 0 }),
        await socket.next(),
      ];
      bytes = JSON.stringify(answers).length;
    });
    socket.close();
    return { ms, bytes };
  }

  return {
    "The first page": () => read(30),
    "The badge": () => read(1),
    "A move": () => move(ids.pop()),
  };
}

export async function longLists() {
  const runtime = await new Runtime().start();
  const [few, many] = [await playerWith(runtime, 50), await playerWith(runtime, 5000)];
  await runtime.restart();
  const rows = [];
  for (const measure of Object.keys(few) as (keyof typeof few)[]) {
    const tries = await several(TRIES, async () => [await few[measure](), await many[measure]()]);
    for (const unit of ["ms", "bytes"] as const) {
      const [short = 0, long = 0] = [0, 1].map((which) =>
        median(tries.map((pair) => pair[which]?.[unit] ?? 0)),
      );
      const result = `${figure(short)} and ${figure(long)} ${unit}: ${figure(long / short)}×`;
      rows.push(
        row(`${measure}, with 50 and 5,000 matches`, result, `${TARGET}×`, long <= TARGET * short),
      );
    }
  }
  await runtime.stop();
  return rows;
}
