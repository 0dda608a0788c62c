import { expect, test } from "vitest";
import { pair, player, stranger, verdict } from "./setup";

const attributesOf = ({ headers }) => headers.get("Set-Cookie").split("; ").slice(1).sort();

test("the cookie is hidden from scripts, lasts 400 days, and is Secure on https", async () => {
  const always = ["HttpOnly", `Max-Age=${400 * 86_400}`, "Path=/", "SameSite=Lax"];
  expect(attributesOf(await stranger().json("POST", "/api/me"))).toEqual([...always, "Secure"]);
  expect(attributesOf(await stranger("http://localhost").json("POST", "/api/me"))).toEqual(always);
});

test("asking again renews the same identity", async () => {
  const lan = await player();
  const { cookie, id } = lan;
  expect(await lan.identify()).toMatchObject({ cookie, id });
  expect((await player()).id).not.toBe(id);
});

test("a damaged cookie is no identity, and is replaced", async () => {
  const lan = await player();
  lan.cookie = lan.cookie.slice(0, -1);
  expect(verdict(await lan.json("POST", "/api/matches", { game: "caro" }))).toBe("401 no-identity");
  await lan.identify();
  expect((await lan.create({ game: "caro" })).you).toBe(0);
});

test("knowing a player's id lets no one act for them", async () => {
  const { id, host } = await pair();
  const other = stranger();
  other.cookie = `${host.cookie.split("=")[0]}=${host.id}`;
  const answer = await other.act(id, { type: "move", move: "f6", turn: 0 });
  expect(verdict(answer)).toBe("403 not-seated");
});

test("a view holds neither secrets nor ids", async () => {
  const { id, host, guest } = await pair();
  const text = JSON.stringify(await host.view(id));
  for (const { id, cookie } of [host, guest]) {
    expect(text).not.toContain(id);
    expect(text).not.toContain(cookie.split("=")[1]);
  }
});

test.each(["https://other.example", "https://play.example:8443", "http://play.example", "null"])(
  "a page at %s can do nothing",
  async (Origin) => {
    const { id, host } = await pair();
    const move = { type: "move", move: "f6", turn: 0 };
    for (const [method, path, body] of [
      ["POST", "/api/me"],
      ["GET", "/api/me/matches"],
      ["POST", "/api/me/key"],
      ["POST", "/api/me/redeem", { key: "k" }],
      ["POST", "/api/matches", { game: "caro" }],
      ["GET", `/api/matches/${id}`],
      ["POST", `/api/matches/${id}/actions`, move],
    ]) {
      expect(verdict(await host.json(method, path, body, { Origin }))).toBe("403 bad-origin");
    }
    expect((await host.upgrade(id, "", { Origin })).status).toBe(403);
    expect((await host.view(id)).turn).toBe(0);
  },
);

test("the site's own pages are let in", async () => {
  const answer = await stranger().json("POST", "/api/me", undefined, {
    Origin: "https://play.example",
  });
  expect(answer.status).toBe(200);
});
