// Whether a spectator who asks for a long series again and again can slow its players.
import assert from "node:assert/strict";
import { GAMES } from "#core/games/registry";
import type { Seat } from "#core/sides";
import { playLegal } from "../../test/support/games";
import { seeded } from "../../test/support/random";
import { Runtime } from "../../test/support/runtime";
import { figure, median, row, several, timed } from "./report";
import { ourTable, playerAt, seatAt } from "./tables";

const ROUNDS = 20;
const PLIES = 80;
const REQUESTS = 200;
const TRIES = 9;

function unfinishedChessGame(seed: number): string[] {
  const rules = GAMES.chess.rules(GAMES.chess.defaults);
  const random = seeded(seed);
  let state = rules.usualStart;
  return Array.from({ length: PLIES }, () => {
    const goesOn = (move: string) => rules.outcome(playLegal(rules, state, move)) === null;
    const move = random.pick(rules.legalMoves(state).filter(goesOn));
    state = playLegal(rules, state, move);
    return move;
  });
}

export async function manyDownloads() {
  const runtime = await new Runtime().start();
  const table = await ourTable(runtime, { game: "chess" });
  const act = async (seat: Seat, action: object) => {
    const { status, body } = await (seat === 0 ? table.host : table.guest).act(table.id, action);
    assert.equal(status, 200, JSON.stringify(body));
  };

  let turn = 0;
  const player = (round: number) => (move: string | undefined, ply: number) =>
    act(seatAt(ply + round - 1), { type: "move", move, turn: turn++ });
  for (let round = 1; round <= ROUNDS; round++) {
    const moves = unfinishedChessGame(round);
    await several(PLIES, (ply) => player(round)(moves[ply], ply));
    // Offers are rate-limited.
    await runtime.skip(5000);
    await act(0, { type: "resign", round });
    await act(0, { type: "offer", kind: "rematch", turn: ++turn });
    await act(1, { type: "accept", kind: "rematch", turn: turn++ });
  }

  const crowd = async (path: string) => {
    // A new one each time, since an address has only so many downloads a minute.
    const spectator = await playerAt(runtime);
    const read = async () => {
      const response = await spectator.send("GET", `/api/matches/${table.id}${path}`);
      assert.equal(response.status, 200);
      await response.arrayBuffer();
    };
    return timed(() => Promise.all(Array.from({ length: REQUESTS }, read)));
  };

  const moves = unfinishedChessGame(0);
  const tries = await several(TRIES, async (ply) => {
    // So that the file has to be made again.
    await player(ROUNDS + 1)(moves[ply], ply);
    return { views: await crowd(""), downloads: await crowd("/record?round=all") };
  });
  await table.close();
  await runtime.stop();

  const views = median(tries.map((each) => each.views));
  const downloads = median(tries.map((each) => each.downloads));
  const result = `${figure(downloads / views)}× (${figure(downloads)} ms; ${figure(views)} ms)`;
  return [
    row(
      "200 downloads of 20 chess rounds against 200 views",
      result,
      "1.5×",
      downloads <= 1.5 * views,
    ),
  ];
}
