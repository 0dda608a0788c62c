import { abortAllDurableObjects } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY } from "../support/table";
import {
  fullTable,
  inMatch,
  move,
  pair,
  player,
  query,
  setClock,
  stranger,
  verdict,
} from "./setup";

const go = (one, id, body?) => one.json("POST", `/api/matches/${id}/continuation`, body);

/** Minh leads by one, and has moved in round 2. */
async function series() {
  const match = await pair({ game: "clone", clock: { days: 3 } });
  const { id, host, guest } = match;
  await host.act(id, { type: "resign", round: 1 });
  for (const one of [host, guest]) await one.act(id, { type: "offer", kind: "rematch", turn: 1 });
  await guest.act(id, move("b9", 2));
  return match;
}

test("by a player brings the score, and the old match points to it", async () => {
  const { id, host, guest } = await series();
  const { status, body } = await go(guest, id);
  expect(status).toBe(201);
  expect(body).toMatchObject({
    you: 0,
    seats: [{ name: "Minh" }, null],
    marks: [1, 0],
    moves: ["b9"],
    toMove: 1,
    score: { wins: [1, 0], draws: 0 },
    clock: { days: 3 },
  });
  expect((await stranger().view(id)).continuedAs).toBe(body.id);
  await expect.poll(() => host.list()).toMatchObject([{ continuedAs: body.id, yourTurn: false }]);

  await (await player()).act(body.id, { type: "join" });
  const freed = await guest.act(body.id, { type: "unseat", turn: 1 });
  expect(freed.body.score.wins).toEqual([1, 0]);
});

test("plays on a round that ran out of time, which then does not count", async () => {
  const { id, guest } = await series();
  setClock(Date.now() + 3 * DAY + 1000);
  expect((await guest.view(id)).score.wins).toEqual([0, 2]);
  const { body } = await go(guest, id);
  expect(body).toMatchObject({ moves: ["b9"], outcome: null, score: { wins: [1, 0] } });
});

test("goes on to the next round after one that was resigned, which does count", async () => {
  const { id, host } = await series();
  await host.act(id, { type: "resign", round: 2 });
  expect((await go(host, id)).body).toMatchObject({
    moves: [],
    toMove: 0,
    marks: [0, 1],
    score: { wins: [0, 2] },
  });
});

test("stops the old match's clock, until someone plays on there", async () => {
  const { id, host, guest } = await series();
  await go(guest, id);
  setClock(Date.now() + 30 * DAY);
  expect(await host.view(id)).toMatchObject({ outcome: null, clock: { running: null } });
  expect((await host.act(id, move("b2", 3))).body).toMatchObject({
    continuedAs: null,
    clock: { running: 1, remainingMs: [3 * DAY, 3 * DAY] },
  });
});

test("by anyone else takes only the position, and leaves the old match be", async () => {
  const { id, host } = await series();
  const before = await host.view(id);
  const lost = await player();
  expect(verdict(await go(lost, id))).toBe("400 bad-request");
  expect((await go(lost, id, { seat: 0 })).body).toMatchObject({
    seats: [{ name: "Lan" }, null],
    toMove: 0,
    position: before.position,
    score: { wins: [0, 0] },
  });
  expect(await lost.view(id)).toMatchObject({ you: null, continuedAs: null, turn: before.turn });
});

describe("gives the caller no time", () => {
  /** Lan is to move, with 3 of 60 seconds left. */
  async function shortOfTime() {
    setClock(Date.now());
    const match = await fullTable({ clock: { seconds: 60 } });
    await match.host.act(match.id, move("f6", 0));
    await match.guest.act(match.id, move("g7", 1));
    setClock(Date.now() + 57_000);
    return match;
  }

  test("on a live clock, in the old match or the new", async () => {
    const { id, host } = await shortOfTime();
    const { body } = await go(host, id);
    expect(body.clock.remainingMs).toEqual([3000, 60_000]);
    setClock(Date.now() + 9000);
    expect(verdict(await host.act(id, move("h8", 2)))).toBe("409 stale");
    expect(await host.view(id)).toMatchObject({
      outcome: { winner: 1, reason: "timeout" },
      continuedAs: body.id,
    });
  });

  test("on a clock of days", async () => {
    setClock(Date.now());
    const { id, host } = await series();
    setClock(Date.now() + 2 * DAY);
    const { body } = await go(host, id);
    expect((await host.view(id)).clock).toMatchObject({ running: 0, remainingMs: [DAY, 3 * DAY] });
    const joined = await (await player()).act(body.id, { type: "join" });
    expect(joined.body.clock).toMatchObject({ running: 0, remainingMs: [DAY, 3 * DAY] });
    expect((await host.act(body.id, move("b2", 1))).body.clock.remainingMs).toEqual([
      3 * DAY,
      3 * DAY,
    ]);
  });

  test("by asking on the friend's turn, and then leaving", async () => {
    const { id, host, guest, sockets } = await shortOfTime();
    await go(guest, id);
    sockets[1].close(1000);
    await expect.poll(async () => (await host.view(id)).seats[1].online).toBe(false);
    expect((await host.act(id, move("h8", 2))).body.clock).toMatchObject({ running: 1 });
  });

  test("by asking before the clock has started", async () => {
    const { id, host, guest } = await pair({ clock: { seconds: 60 } });
    await host.act(id, move("f6", 0));
    await guest.act(id, move("g7", 1));
    await go(host, id);
    await host.connect(id);
    expect((await guest.connect(id)).view.clock.running).toBe(0);
  });

  test("and their own loss on time stands", async () => {
    const { id, host } = await shortOfTime();
    setClock(Date.now() + 9000);
    expect((await go(host, id)).body).toMatchObject({ moves: [], score: { wins: [0, 1] } });
  });

  test("until the friend agrees, by asking too", async () => {
    const { id, host, guest } = await shortOfTime();
    await go(host, id);
    await go(guest, id);
    setClock(Date.now() + DAY);
    expect(await host.view(id)).toMatchObject({ outcome: null, clock: { running: null } });
  });
});

describe("makes one match", () => {
  test("however often the players ask, even at once, and seats both", async () => {
    const { id, host, guest } = await series();
    const answers = await Promise.all([host, guest, host, guest].map((one) => go(one, id)));
    const { continuedAs } = await host.view(id);
    expect(answers.map(({ body }) => body.id)).toEqual(Array(4).fill(continuedAs));
    const [lan, minh] = [await host.view(continuedAs), await guest.view(continuedAs)];
    expect([lan.seats[lan.you].name, minh.seats[minh.you].name]).toEqual(["Lan", "Minh"]);
    expect([lan.score.wins[lan.you], lan.score.wins[minh.you], lan.toMove]).toEqual([
      0,
      1,
      lan.you,
    ]);
  });

  test("if the old match could not store its pointer the first time", async () => {
    const { id, guest } = await series();
    await inMatch(
      id,
      query("CREATE TRIGGER full BEFORE UPDATE ON match BEGIN SELECT RAISE(ABORT, 'full'); END"),
    );
    expect(verdict(await go(guest, id))).toBe("503 unavailable");
    await inMatch(id, query("DROP TRIGGER full"));
    await abortAllDurableObjects();
    const { body } = await go(guest, id);
    await expect
      .poll(async () => (await guest.list()).map((match) => match.id).sort())
      .toEqual([id, body.id].sort());
  });

  test("and another only once that is cancelled, or the old one has been played on", async () => {
    const { id, host, guest } = await series();
    const first = (await go(guest, id)).body;
    await guest.act(first.id, { type: "close", turn: first.turn });
    const second = (await go(guest, id)).body;
    expect([second.outcome, (await go(guest, id)).body.id]).toEqual([null, second.id]);
    await host.act(id, move("b2", 3));
    expect((await go(host, id)).body.moves).toEqual(["b9", "b2"]);
  });

  test("for someone with no seat who repeats a ref", async () => {
    const { id } = await series();
    const lost = await player();
    const again = async (ref) => (await go(lost, id, { seat: 0, ref })).body.id;
    expect(await again("a")).toBe(await again("a"));
    expect(await again("b")).not.toBe(await again("a"));
  });
});
