import { describe, expect, test } from "vitest";
import { inPlayer, move, pair, player, query, stranger, verdict } from "./setup";

const keyOf = async (one, body?) => (await one.json("POST", "/api/me/key", body)).body.key;
const idsIn = (one) => expect.poll(async () => (await one.list()).map(({ id }) => id).sort());

describe("a private link", () => {
  test("carries a seat to a clean browser, with the matches made later too", async () => {
    const { id, host } = await pair();
    const key = await keyOf(host);
    expect(await keyOf(host, {})).toBe(key);
    const laptop = stranger();
    expect((await laptop.redeem(key)).body).toEqual({ id: host.id });
    expect(verdict(await laptop.act(id, move("f6", 0)))).toBe("200");
    const later = await host.create({ game: "clone" });
    await idsIn(laptop).toEqual([id, later.id].sort());
    expect(await keyOf(laptop)).toBe(key);
  });

  test("leaves a browser its own matches, which the key's owner gains only by a link back", async () => {
    const [phone, laptop] = [await pair(), await pair()];
    await idsIn(laptop.host).toEqual([laptop.id]);
    await laptop.host.redeem(await keyOf(phone.host));
    const both = [phone.id, laptop.id].sort();
    await idsIn(laptop.host).toEqual(both);
    await idsIn(phone.host).toEqual([phone.id]);
    const socket = await laptop.host.connect(laptop.id);
    expect(await socket.ask(move("f6", 0))).toMatchObject({ type: "moved" });
    expect((await laptop.host.act(laptop.id, { type: "join" })).body.you).toBe(0);

    const { keys } = (await laptop.host.json("POST", "/api/me/key")).body;
    for (const key of keys.toReversed()) await phone.host.redeem(key);
    await idsIn(phone.host).toEqual(both);
  });

  test("makes its player the one who creates, and who wins where both seats are held", async () => {
    const { id, host, guest } = await pair();
    await idsIn(host).toEqual([id]);
    await host.redeem(await keyOf(guest));
    const socket = await host.connect(id);
    expect(socket.view).toMatchObject({ you: 1, seats: [{ online: false }, { online: true }] });
    expect(await host.list()).toMatchObject([{ id, you: 1 }]);
    expect((await guest.view((await host.create({ game: "caro" })).id)).you).toBe(0);
  });

  test("is no way round being unseated", async () => {
    const { id, host, guest } = await pair();
    await keyOf(guest);
    await guest.redeem(await keyOf(await player()));
    await host.act(id, { type: "unseat", turn: 0 });
    expect(verdict(await guest.act(id, { type: "join" }))).toBe("409 not-allowed");
  });

  test("once replaced is not found, but browsers that used it stay", async () => {
    const { id, host } = await pair();
    const old = await keyOf(host);
    const laptop = stranger();
    await laptop.redeem(old);
    const fresh = await keyOf(host, { renew: true });
    expect(verdict(await stranger().redeem(old))).toBe("404 not-found");
    expect(verdict(await stranger().redeem(fresh))).toBe("200");
    expect((await laptop.view(id)).you).toBe(0);
  });

  test("cannot be made from an id or from what is stored, and a wrong one stores nothing", async () => {
    const lan = await player();
    const key = await keyOf(lan);
    const [{ data }] = await inPlayer(lan.id, query("SELECT data FROM player"));
    const secret = lan.cookie.split("=")[1];
    expect([data.includes(secret), data.includes(key.slice(32)), key.includes(secret)]).toEqual([
      false,
      false,
      false,
    ]);
    const unknown = "b".repeat(32);
    for (const wrong of [
      lan.id,
      lan.id + JSON.parse(data).pad,
      key.slice(1),
      "",
      unknown + unknown,
    ]) {
      const answer = await stranger().redeem(wrong);
      expect([verdict(answer), answer.headers.get("Set-Cookie")]).toEqual(["404 not-found", null]);
    }
    expect(await inPlayer(unknown, query("SELECT name FROM sqlite_master"))).toEqual([]);
    expect(verdict(await stranger().redeem(7))).toBe("400 bad-request");
    expect(verdict(await stranger().json("POST", "/api/me/key"))).toBe("401 no-identity");
  });

  test("is refused rather than push one of eight players out of a browser", async () => {
    const browser = await player();
    const verdicts = [];
    for (let count = 0; count < 9; count++)
      verdicts.push(verdict(await browser.redeem(await keyOf(await player()))));
    expect(verdicts).toEqual([...Array(8).fill("200"), "409 not-allowed"]);
  });
});
