import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Runtime } from "../../test/support/runtime";
import { figure, row, several, spread, timed } from "./report";
import { connect, ourTable } from "./tables";

const MATCHES = 500;
const SPECTATORS = 500;
const MOVE_EVERY_MS = 5;

const megabytesOf = ({ process }: Runtime) =>
  Number(execFileSync("ps", ["-o", "rss=", "-p", String(process.pid)])) / 1024;

export async function manyMatches() {
  const runtime = await new Runtime().start();
  const empty = megabytesOf(runtime);
  const tables = await several(MATCHES, () => ourTable(runtime));
  const everyonePlays = (ply: number) =>
    Promise.all(
      tables.map((table, at) => sleep(at * MOVE_EVERY_MS).then(() => timed(() => table.play(ply)))),
    );
  const heartbeat = setInterval(() => {
    for (const { sockets } of tables) for (const socket of sockets) socket.send("ping");
  }, 5000);

  await several(2, everyonePlays);
  const times = (await several(4, (index) => everyonePlays(2 + index))).flat();
  const full = megabytesOf(runtime);
  const before = await runtime.counts();
  await sleep(15_000);
  const wokenTimes = await everyonePlays(6);
  const wakings = (await runtime.counts()).matchWakings - before.matchWakings;

  clearInterval(heartbeat);
  await Promise.all(tables.map((table) => table.close()));
  await runtime.stop();
  return [
    row("1,000 sockets, 200 moves a second", spread(times)),
    row("  workerd's memory", `${figure(full)} MB, from ${figure(empty)} MB`),
    row(
      "  after 15 s of pings alone",
      `${wakings} wakings; ${spread(wokenTimes)}`,
      "all 500 slept",
      wakings >= MATCHES,
    ),
  ];
}

export async function manySpectators() {
  const runtime = await new Runtime().start();
  const table = await ourTable(runtime);
  const empty = megabytesOf(runtime);
  const watchers = await several(SPECTATORS, () => connect(runtime.port, table.id));
  const moves = await several(100, async (ply) => {
    await sleep(20);
    const all = timed(() => Promise.all(watchers.map((watcher) => watcher.nextWith('"moved"'))));
    return { opponent: await timed(() => table.play(ply)), all: await all };
  });
  const full = megabytesOf(runtime);
  for (const watcher of watchers) watcher.close();
  await table.close();
  await runtime.stop();
  return [
    row("500 spectators: the opponent has it", spread(moves.map(({ opponent }) => opponent))),
    row("  the last spectator has it", spread(moves.map(({ all }) => all))),
    row("  workerd's memory", `${figure(full)} MB, from ${figure(empty)} MB`),
  ];
}
