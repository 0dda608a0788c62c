// A whole game between two players who have played before, from its creation to its last alarm.

import { once } from "node:events";
import { Phone } from "../../test/support/phone";
import { Runtime } from "../../test/support/runtime";
import { row, several } from "./figures";
import { CARO_MOVES, connect, playerAt, tableOf } from "./tables";

const PLIES = 60;
const MINUTE = 60_000;

async function countGame(clock, playOut) {
  const runtime = await new Runtime().start();
  const players = await several(2, async () => {
    const player = await playerAt(runtime);
    await player.json("POST", "/api/me/push", new Phone().subscription);
    return player;
  });
  const before = await runtime.counts();
  const { id } = await players[0].create({ game: "caro", clock });
  await players[1].act(id, { type: "join" });
  const wait = (ms) => runtime.skip(ms, { matches: [id], players: players.map((each) => each.id) });
  await playOut({ wait, open: (seat) => connect(runtime.port, id, players[seat].cookie) });
  await players[0].act(id, { type: "resign", round: 1 });
  await wait(MINUTE);
  const { rowsWritten, objectCalls } = await runtime.counts();
  await runtime.stop();
  const [rows, calls] = [rowsWritten - before.rowsWritten, objectCalls - before.objectCalls];
  return { rows, text: `${rows} (${calls} reports and alarms; ${runtime.sent.length} pushes)` };
}

async function live({ wait, open }) {
  const table = tableOf(await several(2, open));
  await several(PLIES, (ply) => wait(5000).then(() => table.play(ply)));
  await table.close();
}

function acrossDays({ wait, open }) {
  return several(PLIES, async (turn) => {
    await wait(12 * 60 * MINUTE);
    const socket = await open(turn % 2);
    socket.send(JSON.stringify({ type: "move", move: CARO_MOVES[turn], turn }));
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
