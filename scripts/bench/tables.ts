// A table is two sockets at one match. Its `play` resolves when the opponent has the move.
import assert from "node:assert/strict";
import { once } from "node:events";
import Ws from "ws";
import { cellAt, makeCell } from "#core/games/cell";
import type { CreateBody } from "#core/match/requests";
import { other, type Seat } from "#core/sides";
import { Client, seatTwo } from "../../test/support/client";
import type { Runtime } from "../../test/support/runtime";

export type Socket = Awaited<ReturnType<typeof connect>>;

const SIZE = 12;
const cellsOfColour = (colour: number) =>
  Array.from({ length: SIZE * SIZE }, (_, cell) => cell).filter(
    (cell) => (((cell % SIZE) >> 1) + Math.floor(cell / SIZE)) % 2 === colour,
  );

/** A game of Caro in which no one ever has five: as indexes, and as moves. */
export const CELLS = cellsOfColour(0).flatMap((cell, index) => [
  cell,
  ...cellsOfColour(1).slice(index, index + 1),
]);
export const CARO_MOVES = CELLS.map((cell) =>
  makeCell(cellAt(cell % SIZE, Math.floor(cell / SIZE))),
);

export const seatAt = (ply: number): Seat => (ply % 2 ? 1 : 0);

export const playerAt = (runtime: Runtime) =>
  new Client(runtime.fetch, "http://localhost").identify();

/** Resolves after its first view. `nextWith` resolves at the next message that has some text. */
export async function connect(port: number, id: string, cookie = "") {
  const url = `ws://127.0.0.1:${port}/api/matches/${id}/socket`;
  const socket = new Ws(url, { headers: { Cookie: cookie }, perMessageDeflate: false });
  await once(socket, "message");
  // Thrown where nothing catches it, since whatever waits for an answer would wait for ever.
  socket.on("message", (text: Buffer) => assert(!text.includes('"error"'), String(text)));
  const nextWith = (wanted: string) =>
    new Promise((resolve) => {
      socket.on("message", function hear(text: Buffer) {
        if (!text.includes(wanted)) return;
        socket.off("message", hear);
        resolve(text);
      });
    });
  return Object.assign(socket, { nextWith });
}

/** Just what the page would send, with a `ref` of the same length. */
export const moveMessage = (move: string | undefined, turn: number) =>
  JSON.stringify({ type: "move", move, turn, ref: String(turn).padStart(8, "r"), once: true });

export function tableOf(sockets: readonly [Socket, Socket], turnRisesBy = 1) {
  return {
    sockets,
    play(ply: number, move = CARO_MOVES[ply], turn = ply, seat = seatAt(ply)) {
      const arrival = sockets[other(seat)].nextWith(`"turn":${turn + turnRisesBy}`);
      sockets[seat].send(moveMessage(move, turn));
      return arrival;
    },
    async close() {
      for (const socket of sockets) socket.close();
      await Promise.all(sockets.map((socket) => once(socket, "close")));
    },
  };
}

export async function ourTable(
  runtime: Runtime,
  request: Partial<CreateBody> = {},
  port = runtime.port,
) {
  const match = await seatTwo(() => playerAt(runtime), request);
  const open = ({ cookie }: Client) => connect(port, match.id, cookie);
  return { ...match, ...tableOf([await open(match.host), await open(match.guest)]) };
}
