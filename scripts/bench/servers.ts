// The product and its two peers, behind one face: `table(port)` and `stop()`.

import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { BUNDLE, Runtime } from "../../test/support/runtime";
import { ROOT } from "../tools.js";
import { CELLS, connect, ourTable, tableOf } from "./tables";

async function ours() {
  const runtime = await new Runtime(BUNDLE).start();
  return {
    port: runtime.port,
    table: (port) => ourTable(runtime, {}, port),
    stop: () => runtime.stop(),
  };
}

async function bare() {
  const runtime = await new Runtime("scripts/bench/bare-entry.js").start();
  async function table(port) {
    const id = randomUUID();
    return tableOf([await connect(port, id), await connect(port, id)], 0);
  }
  return { port: runtime.port, table, stop: () => runtime.stop() };
}

/** Spoken to over its wire protocol, so that its client's own work is not counted against it. */
async function boardgame() {
  const folder = mkdtempSync(join(tmpdir(), "boardgame-"));
  const env = { ...process.env, NODE_ENV: "production" };
  const server = fork(join(ROOT, "scripts/bench/boardgame-server.cjs"), [folder], {
    env,
    silent: true,
  });
  const [ownPort] = await once(server, "message");

  async function table(port) {
    const id = randomUUID();
    const sockets = [];
    for (const player of ["0", "1"]) {
      const options = { transports: ["websocket"], forceNew: true, perMessageDeflate: false };
      const socket = io(`http://127.0.0.1:${port}/five`, options);
      socket.emit("sync", id, player, undefined, 2);
      await new Promise((resolve) => socket.once("sync", resolve));
      sockets.push(socket);
    }
    function play(ply) {
      const playerID = String(ply % 2);
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args: [CELLS[ply]], playerID } };
      const opponent = sockets[1 - (ply % 2)];
      sockets[ply % 2].emit("update", action, ply, id, playerID);
      return new Promise((resolve) => {
        opponent.on("update", function hear(_, { _stateID }) {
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

export const SERVERS = { ours, bare, boardgame };
