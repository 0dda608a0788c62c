// The product beside its two peers: a bare Durable Object, and boardgame.io.

import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { Relay } from "../../test/support/relay";
import { BUNDLE, Runtime } from "../../test/support/runtime";
import { ROOT } from "../tools.js";
import { figure, median, percentile, row, several, timed } from "./report";
import { CELLS, connect, ourTable, tableOf } from "./tables";

const PLIES = 60;
const REPEATS = 5;

interface Server {
  readonly port: number;
  /** `port` is its own, or a relay's. */
  table(port: number): Promise<{ play(ply: number): Promise<unknown>; close(): unknown }>;
  stop(): Promise<void>;
}

async function startOurs(): Promise<Server> {
  const runtime = await new Runtime(BUNDLE).start();
  return {
    port: runtime.port,
    table: (port) => ourTable(runtime, {}, port),
    stop: () => runtime.stop(),
  };
}

async function startBare(): Promise<Server> {
  const runtime = await new Runtime("scripts/bench/bare-entry.js").start();
  async function table(port: number) {
    const id = randomUUID();
    return tableOf([await connect(port, id), await connect(port, id)], 0);
  }
  return { port: runtime.port, table, stop: () => runtime.stop() };
}

/** Spoken to over its wire protocol, so that its client's own work is not counted against it. */
async function startBoardgame(): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "boardgame-"));
  const env = { ...process.env, NODE_ENV: "production" };
  const server = fork(join(ROOT, "scripts/bench/boardgame-server.cjs"), [folder], {
    env,
    silent: true,
  });
  const [ownPort] = await once(server, "message");

  async function table(port: number) {
    const id = randomUUID();
    const sockets: Socket[] = [];
    for (const player of ["0", "1"]) {
      const options = { transports: ["websocket"], forceNew: true, perMessageDeflate: false };
      const socket = io(`http://127.0.0.1:${port}/five`, options);
      socket.emit("sync", id, player, undefined, 2);
      await new Promise((resolve) => socket.once("sync", resolve));
      sockets.push(socket);
    }
    function play(ply: number) {
      const playerID = String(ply % 2);
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [CELLS[ply]], playerID } };
      const opponent = sockets[1 - (ply % 2)];
      sockets[ply % 2]?.emit("update", action, ply, id, playerID);
      return new Promise<void>((resolve) => {
        opponent?.on("update", function hear(_, { _stateID }) {
          if (_stateID !== ply + 1) return;
          opponent.off("update", hear);
          resolve();
        });
      });
    }
    return { play, close: () => sockets.map((socket) => socket.close()) };
  }

  async function stop() {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
  return { port: ownPort, table, stop };
}

async function movesPerSecond({ table, port }: Server) {
  const tables = await several(100, () => table(port));
  const ms = await timed(() =>
    Promise.all(tables.map((each) => several(PLIES, (ply) => each.play(ply)))),
  );
  await Promise.all(tables.map((each) => each.close()));
  return (1000 * tables.length * PLIES) / ms;
}

/** With a pause before each move, so that none waits behind the last one's work. */
async function latencies({ table, port }: Server) {
  const times = await several(4, async () => {
    const one = await table(port);
    const each = await several(PLIES, (ply) => sleep(5).then(() => timed(() => one.play(ply))));
    await one.close();
    return each;
  });
  return times.flat();
}

/** TCP payload, both ways, for both players, with no compression. */
async function bytesPerMove({ table, port }: Server) {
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

async function measure(start: () => Promise<Server>) {
  const server = await start();
  // The first run only warms the server up.
  await latencies(server);
  const times = await latencies(server);
  const run = { times, bytes: await bytesPerMove(server), rate: await movesPerSecond(server) };
  await server.stop();
  return run;
}

type Run = Awaited<ReturnType<typeof measure>>;

/** The three take turns, each time on a fresh server, so that the machine's moods fall on all. */
export async function againstPeers() {
  const turns = await several(REPEATS, async () => ({
    ours: await measure(startOurs),
    bare: await measure(startBare),
    boardgame: await measure(startBoardgame),
  }));

  function compare(
    title: string,
    read: (runs: Run[]) => number,
    target: string,
    isMet: (ours: number, bare: number, boardgame: number) => boolean,
  ) {
    const of = (name: "ours" | "bare" | "boardgame") => read(turns.map((turn) => turn[name]));
    const [ours, bare, boardgame] = [of("ours"), of("bare"), of("boardgame")];
    const result = `${figure(ours)} (bare ${figure(bare)}; boardgame.io ${figure(boardgame)})`;
    return row(title, result, target, isMet(ours, bare, boardgame));
  }
  const medianOf = (name: "rate" | "bytes") => (runs: Run[]) =>
    median(runs.map((run) => run[name]));
  const timesOf = (runs: Run[]) => runs.flatMap(({ times }) => times);
  const latency = (name: string, share: number) =>
    compare(
      `Until the opponent has it, ${name}, ms`,
      (runs) => percentile(timesOf(runs), share),
      "under boardgame.io; 1.5× bare",
      (ours, bare, boardgame) => ours < boardgame && ours <= 1.5 * bare,
    );
  return [
    compare(
      "Moves a second, 100 matches",
      medianOf("rate"),
      "3× boardgame.io; 80% of bare",
      (ours, bare, boardgame) => ours >= 3 * boardgame && ours >= 0.8 * bare,
    ),
    latency("p50", 0.5),
    latency("p99", 0.99),
    compare("Bytes for a move", medianOf("bytes"), "250", (ours) => ours <= 250),
  ];
}
