// What one visitor can make the site do.
import { describe, expect, test } from "vitest";
import { randomToken } from "../../worker/tokens";
import { manyMatches, seatTwo } from "../support/client";
import { Phone } from "../support/phone";
import { DAY } from "../support/table";
import { player, runtime, stranger } from "./setup";

/** The limiter counts by the clock's minutes, so a burst that spans two gets two allowances. */
async function statusesOf(count, send) {
  const statuses = new Set();
  for (let index = 0; index < count && !statuses.has(429); index++)
    statuses.add((await send(index)).status);
  return [...statuses];
}

test("a match's files and picture are each made once for each change", async () => {
  const { id, host } = await seatTwo(player);
  const paths = [`/api/matches/${id}/record?round=all`, `/m/${id}/board.png`];
  async function download() {
    const before = (await runtime.counts()).filesMade;
    const asking = Array.from({ length: 40 }, (_, index) =>
      stranger().send("GET", paths[index % 2]),
    );
    const texts = await Promise.all(asking.map(async (answer) => (await answer).text()));
    return { made: (await runtime.counts()).filesMade - before, texts: [...new Set(texts)] };
  }
  const first = await download();
  expect([first.made, first.texts.length, (await download()).made]).toEqual([2, 2, 0]);
  await host.act(id, { type: "move", move: "f6", turn: 0 });
  const second = await download();
  expect([second.made, new Set([...first.texts, ...second.texts]).size]).toEqual([2, 4]);
});

test("the addresses of one IPv6 /64 share an allowance of new players, however they are written", async () => {
  const askFrom = (address) =>
    stranger().json("POST", "/api/me", {}, { "CF-Connecting-IP": address });
  const within = (index) =>
    index % 2 ? `2001:db8:eeee::${index}` : `2001:0DB8:eeee:0:${index}::1`;
  expect(await statusesOf(401, (index) => askFrom(within(index)))).toEqual([200, 429]);
  expect((await askFrom("2001:db8:eeee:1::1")).status).toBe(200);
});

test("a player is counted wherever they are, and made-up cookies count against their address", async () => {
  const lan = await player();
  const askFrom = (index) =>
    lan.json("POST", "/api/me/key", {}, { "CF-Connecting-IP": `2001:db8:d:${index}::1` });
  expect(await statusesOf(121, askFrom)).toEqual([200, 429]);

  const pest = stranger();
  const askAs = () =>
    pest.json("POST", "/api/me/key", {}, { Cookie: `__Host-your_move=${randomToken(32)}` });
  expect(await statusesOf(401, askAs)).toEqual([200, 429]);
});

test("fifty people on one address, doing ordinary things at once, are never refused", async () => {
  const { address } = stranger();
  const statuses = new Set();
  const everyone = Array.from({ length: 50 }, () => Object.assign(stranger(), { address }));
  async function all(method, path, bodyOf = (_index) => undefined) {
    const answers = await Promise.all(
      everyone.map((one, index) => one.json(method, path, bodyOf(index))),
    );
    for (const { status } of answers) statuses.add(status);
    return answers;
  }
  await all("POST", "/api/me");
  const [teacher] = everyone;
  const { id } = (await teacher.json("POST", "/api/rooms", { title: "5B", name: "Ms Lan" })).body;
  const actions = `/api/rooms/${id}/actions`;
  await all("PATCH", "/api/me", (index) => ({ name: `Pupil ${index}` }));
  await all("POST", actions, (index) => ({ type: "join", name: `Pupil ${index}` }));
  for (let time = 0; time < 3; time++) {
    await all("POST", actions, (index) => ({ type: "rename", name: `Name ${time} ${index}` }));
    await all("POST", "/api/me/key");
    await all("POST", "/api/me/push", () => new Phone().subscription);
  }
  for (let time = 0; time < 2; time++) await all("POST", "/api/matches", () => ({ game: "caro" }));
  statuses.add((await teacher.actInRoom(id, { type: "lock", locked: true })).status);
  expect([...statuses].sort()).toEqual([200, 201]);
});

describe("going away", () => {
  test("again for as long writes nothing", async () => {
    const { id, host, guest } = await seatTwo(player, { clock: { days: 3 } });
    const { body } = await host.goAway(7);
    await runtime.skip(60_000, { matches: [id], players: [host.id, guest.id] });
    const stored = () =>
      Promise.all([
        runtime.query("PLAYERS", host.id, "SELECT total_changes()"),
        runtime.query("MATCHES", id, "SELECT total_changes()"),
      ]);
    const before = await stored();
    for (let count = 0; count < 5; count++) expect((await host.goAway(7)).body).toEqual(body);
    expect(await stored()).toEqual(before);
  });

  test("has a daily limit, which outlasts a restart and never stops a return", async () => {
    const lan = await player();
    for (let count = 0; count < 20; count++)
      expect((await lan.goAway(1 + (count % 2))).status).toBe(200);
    await runtime.restart();
    expect(await lan.goAway(3)).toMatchObject({
      status: 429,
      body: { error: { problem: "daily-limit" } },
    });
    expect((await lan.goAway(0)).body.awayUntil).toBeNull();
    expect((await lan.goAway(3)).status).toBe(429);
    await runtime.skip(DAY);
    expect((await lan.goAway(3)).status).toBe(200);
  });
});

test("blocking again writes nothing, and unblocking has a daily limit", async () => {
  const [lan, rude] = [await player(), await player()];
  const matches = await manyMatches(lan, rude, 40);
  await runtime.skip(60_000, { matches });
  const block = async (blocked) =>
    (await lan.json("POST", `/api/me/friends/${matches[0]}`, { blocked })).status;
  for (let count = 0; count < 10; count++)
    expect([await block(true), await block(false)]).toEqual([200, 200]);
  expect([await block(true), await block(false)]).toEqual([200, 429]);
  const written = () => runtime.query("PLAYERS", lan.id, "SELECT total_changes()");
  const before = await written();
  expect([await block(true), await written()]).toEqual([200, before]);
});

test("hiding and showing a match is limited", async () => {
  const { id, host } = await seatTwo(player);
  await expect.poll(() => host.list()).toHaveLength(1);
  const toggle = (index) => host.json("POST", `/api/me/matches/${id}`, { hidden: index % 2 === 0 });
  expect(await statusesOf(121, toggle)).toEqual([200, 429]);
});

test("oversize messages count against a socket's refusals", async () => {
  const { id } = await seatTwo(player);
  const socket = await stranger().connect(id);
  for (let count = 0; count < 60; count++) socket.send("x".repeat(5000));
  const codes = new Set();
  for (let count = 0; count < 60; count++) codes.add((await socket.next()).error.code);
  expect([...codes]).toEqual(["too-large", "rate-limited"]);
});
