// What one visitor can make the site do.
import { expect, test } from "vitest";
import { seatTwo } from "../support/client";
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

test("the addresses of one IPv6 /64 share an allowance, however they are written", async () => {
  const lan = await player();
  const askFrom = (address) => lan.json("POST", "/api/me/key", {}, { "CF-Connecting-IP": address });
  const within = (index) =>
    index % 2 ? `2001:db8:eeee::${index}` : `2001:0DB8:eeee:0:${index}::1`;
  expect(await statusesOf(121, (index) => askFrom(within(index)))).toEqual([200, 429]);
  expect((await askFrom("2001:db8:eeee:1::1")).status).toBe(200);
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
