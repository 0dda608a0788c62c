// Whether a room slows its matches' moves, and whether its view grows.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import Ws from "ws";
import { GAMES, type GameId } from "#core/games/registry";
import type { CreateBody } from "#core/match/requests";
import { type Client, roomOf } from "../../test/support/client";
import { seeded } from "../../test/support/random";
import { BUNDLE, Runtime } from "../../test/support/runtime";
import { figure, median, row, several, timed } from "./report";
import { connect, ourTable, playerAt, tableOf } from "./tables";

const MEMBERS = 12;
const PAGES = 50;
const PLIES = 40;
/** Each match then moves about every three quarters of a second. */
const MOVE_EVERY_MS = 10;
const TRIES = 45;
/** Local workerd has one limit on SQLite's memory for all of its objects. */
const MOST_AWAKE = 500;

/** A tournament's 66 matches and as many outside a room, in one server, take turns to move. */
export async function roomMoves() {
  const runtime = await new Runtime(BUNDLE).start();
  const { id, members } = await roomOf(() => playerAt(runtime), MEMBERS);
  const started = await members[0]?.actInRoom(id, { type: "tournament", game: "caro" });
  const open = (match: string, member: string) =>
    connect(runtime.port, match, members.find((one) => one.member === member)?.cookie);
  const inside = await Promise.all(
    (started?.body.tournament?.pairings ?? []).map(async ({ id: match, members: [host, guest] }) =>
      tableOf([await open(match, host), await open(match, guest)]),
    ),
  );
  const outside = await several(inside.length, () => ourTable(runtime));
  let news = 0;
  const pages = await several(PAGES, async (index) => {
    const headers = { Cookie: members[index]?.cookie ?? "" };
    const page = new Ws(`ws://127.0.0.1:${runtime.port}/api/rooms/${id}/socket`, { headers });
    await once(page, "message");
    return page.on("message", (text: Buffer) => (news += Number(text.includes('"type":"match"'))));
  });

  const everyonePlays = (tables: typeof inside, ply: number) =>
    Promise.all(
      tables.map((table, at) => sleep(at * MOVE_EVERY_MS).then(() => timed(() => table.play(ply)))),
    );
  const plies = await several(PLIES, async (ply) => [
    await everyonePlays(inside, ply),
    await everyonePlays(outside, ply),
  ]);
  for (const page of pages) page.close();
  await Promise.all([...inside, ...outside].map((table) => table.close()));
  await runtime.stop();

  const [ours = 0, plain = 0] = [0, 1].map((which) =>
    median(plies.flatMap((pair) => pair[which] ?? [])),
  );
  return [
    row(
      `A move's p50, in ${inside.length} matches of a room and outside one`,
      `${figure(ours)} and ${figure(plain)} ms: ${figure(ours / plain)}×`,
      "1.2×",
      ours <= 1.2 * plain,
    ),
    row(
      `  boards sent to each of its ${PAGES} pages, for ${inside.length * PLIES} moves`,
      figure(news / PAGES),
    ),
  ];
}

async function playOut(host: Client, guest: Client, request: CreateBody): Promise<void> {
  host.renewRateLimits();
  const { id } = await host.create(request);
  await guest.act(id, { type: "join" });
  await guest.act(id, { type: "resign", round: 1 });
}

/** Of finished matches, in every game, between seeded pairs. */
async function roomWith(runtime: Runtime, matches: number) {
  const { id, members } = await roomOf(() => playerAt(runtime), MEMBERS);
  const random = seeded(matches);
  for (let made = 0; made < matches; made += 10) {
    await Promise.all(
      Array.from({ length: 10 }, () => {
        const host = random.pick(members);
        const guest = random.pick(members.filter((one) => one !== host));
        return playOut(host, guest, {
          game: random.pick(Object.keys(GAMES) as GameId[]),
          room: id,
        });
      }),
    );
    if ((made + 10) % MOST_AWAKE > 0) continue;
    const counted = async () =>
      (await random.pick(members).room(id)).standings.reduce((sum, { wins }) => sum + wins, 0);
    while ((await counted()) < made + 10) await sleep(100);
    await runtime.restart();
  }
  return async () => {
    let bytes = 0;
    const ms = await timed(async () => {
      bytes = (await (await runtime.fetch(`http://localhost/api/rooms/${id}`)).arrayBuffer())
        .byteLength;
    });
    return { ms, bytes };
  };
}

export async function roomViews() {
  const runtime = await new Runtime(BUNDLE).start();
  const [few, many] = [await roomWith(runtime, 500), await roomWith(runtime, 5000)];
  const tries = await several(TRIES, async () => [await few(), await many()]);
  await runtime.stop();
  return (["ms", "bytes"] as const).map((unit) => {
    const [short = 0, long = 0] = [0, 1].map((which) =>
      median(tries.map((pair) => pair[which]?.[unit] ?? 0)),
    );
    const result = `${figure(short)} and ${figure(long)} ${unit}: ${figure(long / short)}×`;
    return row("A room's view, after 500 and 5,000 matches", result, "1.5×", long <= 1.5 * short);
  });
}
