// A whole game between two players who have played before, from its creation to its last alarm.

import { once } from "node:events";
import type { CreateBody } from "#core/match/requests";
import type { Seat } from "#core/sides";
import { Phone } from "../../test/support/phone";
import { Runtime } from "../../test/support/runtime";
import { row, several } from "./report";
import { CARO_MOVES, connect, moveMessage, playerAt, type Socket, seatAt, tableOf } from "./tables";

const PLIES = 60;
const MINUTE = 60_000;

interface Game {
  wait(ms: number): Promise<void>;
  open(seat: Seat): Promise<Socket>;
}

async function countGame(clock: CreateBody["clock"], playOut: (game: Game) => Promise<unknown>) {
  const runtime = await new Runtime().start();
  const subscriber = async () => {
    const player = await playerAt(runtime);
    await player.json("POST", "/api/me/push", new Phone().subscription);
    return player;
  };
  const players = [await subscriber(), await subscriber()] as const;
  const before = await runtime.counts();
  const { id } = await players[0].create({ game: "caro", clock });
  await players[1].act(id, { type: "join" });
  const wait = (ms: number) =>
    runtime.skip(ms, { matches: [id], players: players.map((each) => each.id) });
  await playOut({ wait, open: (seat) => connect(runtime.port, id, players[seat].cookie) });
  await players[0].act(id, { type: "resign", round: 1 });
  await wait(MINUTE);
  const { rowsWritten, objectCalls } = await runtime.counts();
  await runtime.stop();
  const [rows, calls] = [rowsWritten - before.rowsWritten, objectCalls - before.objectCalls];
  return { rows, text: `${rows} (${calls} reports and alarms; ${runtime.sent.length} pushes)` };
}

async function live({ wait, open }: Game) {
  const table = tableOf([await open(0), await open(1)]);
  await several(PLIES, (ply) => wait(5000).then(() => table.play(ply)));
  await table.close();
}

function acrossDays({ wait, open }: Game) {
  return several(PLIES, async (turn) => {
    await wait(12 * 60 * MINUTE);
    const socket = await open(seatAt(turn));
    socket.send(moveMessage(CARO_MOVES[turn], turn));
    await socket.nextWith('"moved"');
    socket.send(JSON.stringify({ type: "look", looking: false, turn: turn + 1 }));
    socket.close();
    await once(socket, "close");
    await wait(MINUTE);
  });
}

export async function rowsWritten() {
  const quick = await countGame({ seconds: 300, increment: 3 }, live);
  const slow = await countGame({ days: 3 }, acrossDays);
  return [
    row("Rows for 60 plies, live, 5 s a move", quick.text, "100", quick.rows <= 100),
    row("Rows for 60 plies across days", slow.text, "320", slow.rows <= 320),
  ];
}
