import { describe, expect, test, vi } from "vitest";
import { fullTable, inMatch, move, pair, player, setClock, stranger } from "./setup";

describe("news", () => {
  test("one ply is told briefly to all, and acknowledged to its sender", async () => {
    const [host, guest, watcher] = (await fullTable()).sockets;
    const moved = { type: "moved", move: "f6", turn: 1 };
    expect(await host.ask(move("f6", 0, "a"))).toEqual(moved);
    expect(await host.next()).toEqual({ type: "ack", ref: "a" });
    expect(await guest.drain()).toEqual([moved]);
    expect(await watcher.drain()).toEqual([moved]);
  });

  test("a move made over HTTP reaches the sockets too", async () => {
    const { id, host, sockets } = await fullTable();
    await host.act(id, move("f6", 0));
    expect(await sockets[1].next()).toEqual({ type: "moved", move: "f6", turn: 1 });
  });

  test("an ending gives each reader their own view", async () => {
    const { sockets } = await fullTable({
      moves: ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2"],
    });
    sockets[0].send(move("e1", 8));
    for (const [index, you] of [0, 1, null].entries()) {
      const view = { you, turn: 9, outcome: { winner: 0, reason: "five" } };
      expect(await sockets[index].next()).toMatchObject({ type: "view", view });
    }
  });

  test("a view says what happened, so that a declined offer is told from a withdrawn one", async () => {
    const [host, guest] = (await fullTable()).sockets;
    for (const answerer of [guest, host]) {
      await host.ask({ type: "offer", kind: "draw", turn: 0 });
      answerer.send({ type: "decline" });
      await host.next();
    }
    expect((await guest.drain()).map(({ events }) => events)).toEqual([
      [{ type: "offered", by: 0 }],
      [{ type: "declined", by: 1 }],
      [{ type: "offered", by: 0 }],
      [{ type: "withdrawn", by: 0 }],
    ]);
  });

  test("a move with a forced pass comes as one view", async () => {
    const start = "7/7/7/7/ooooooo/ooooooo/xxxxxxx o 0 1";
    const { sockets } = await fullTable({ game: "clone", options: { size: 7, reach: 1 }, start });
    sockets[1].send(move("a4", 0));
    const view = { moves: ["a4", "0000"], toMove: 1 };
    expect(await sockets[0].next()).toMatchObject({ type: "view", view });
    expect(await sockets[0].drain()).toEqual([]);
  });

  test("a socket becomes a seat's when its identity joins", async () => {
    const { id } = await (await player()).create({ game: "caro", first: "guest" });
    const minh = await player();
    const [first, second] = [await minh.connect(id), await minh.connect(id)];
    first.send({ type: "join", name: "Minh" });
    const view = { you: 1, seats: [{ online: false }, { name: "Minh", online: true }] };
    expect(await second.next()).toMatchObject({ type: "view", view });
    expect(await second.ask(move("f6", 0))).toMatchObject({ type: "moved" });
  });
});

describe("errors", () => {
  test.each([
    [0, "{", "bad-request", undefined],
    [0, new Uint8Array([123, 125]), "bad-request", undefined],
    [0, { type: "dance", ref: "a" }, "bad-request", "a"],
    [0, "é".repeat(2049), "too-large", undefined],
    [0, move("z9", 0, "b"), "illegal-move", "b"],
    [1, move("f6", 0, "c"), "not-your-turn", "c"],
    [2, move("f6", 0, "d"), "no-identity", "d"],
  ])("case %# goes to the sender alone, whose socket stays open", async (from, sent, code, ref) => {
    const { sockets } = await fullTable();
    const { type, error, ...rest } = await sockets[from].ask(sent);
    expect({ type, code: error.code, ...rest }).toEqual({ type: "error", code, ref });
    for (const socket of sockets) expect(await socket.drain()).toEqual([]);
  });

  test("after 20 refusals a sender is limited, but never in a legal move", async () => {
    const [host, guest] = (await fullTable()).sockets;
    const start = Date.now();
    setClock(start);
    const codes = [];
    for (let sent = 0; sent < 21; sent++) codes.push((await host.ask("{")).error.code);
    expect(codes).toEqual([...Array(20).fill("bad-request"), "rate-limited"]);
    expect((await guest.ask("{")).error.code).toBe("bad-request");
    expect(await host.ask(move("f6", 0))).toMatchObject({ type: "moved" });
    setClock(start + 1000);
    expect((await host.ask("{")).error.code).toBe("bad-request");
  });
});

describe("presence", () => {
  test("a player is there from their first socket to their last", async () => {
    const { id, host, guest } = await pair();
    const lan = await host.connect(id);
    const [first, second] = [await guest.connect(id), await guest.connect(id)];
    first.close(1000);
    await first.closed;
    await lan.drain();
    expect(lan.presences).toEqual([{ type: "presence", online: [true, true], watching: 0 }]);
    second.close();
    await expect.poll(() => lan.presences[1]?.online).toEqual([true, false]);
  });

  test("spectators are counted as they come and go", async () => {
    const { id, host } = await pair();
    const lan = await host.connect(id);
    const [first, second] = [await stranger().connect(id), await (await player()).connect(id)];
    const watching = () => expect.poll(() => lan.presences.at(-1)?.watching);
    expect(second.view.watching).toBe(2);
    await watching().toBe(2);
    first.close(1000);
    await watching().toBe(1);
  });

  test("a socket that promised a heartbeat and fell silent is closed; no other is", async () => {
    const { id, host, guest } = await pair();
    const minh = await guest.connect(id, "?heartbeat");
    const lan = await host.connect(id);
    setClock(Date.now() + 100_000);
    expect((await host.view(id)).seats[1].online).toBe(true);
    setClock(Date.now() + 60_000);
    expect(await lan.ask(move("f6", 0))).toMatchObject({ type: "moved" });
    await lan.drain();
    expect(lan.presences.at(-1).online).toEqual([true, false]);
    expect(await minh.closed).toBe(1000);
  });

  test("a ping keeps such a socket alive", async () => {
    const { id, guest } = await pair();
    setClock(Date.now() - 600_000);
    const minh = await guest.connect(id, "?heartbeat");
    vi.useRealTimers();
    expect(await minh.ask("ping")).toBe("pong");
    expect((await guest.view(id)).seats[1].online).toBe(true);
  });
});

describe("limits", () => {
  async function openNine(reader, id) {
    const sockets = [];
    for (let opened = 0; opened < 9; opened++) {
      setClock(Date.now() + 1);
      sockets.push(await reader.connect(id));
    }
    return sockets;
  }

  test("a seat's ninth socket closes its oldest", async () => {
    const { id, host } = await pair();
    const [oldest, ...others] = await openNine(host, id);
    expect(await oldest.closed).toBe(4000);
    for (const socket of others) expect(await socket.drain()).toEqual([]);
  });

  test("so does joining with nine open", async () => {
    const { id } = await (await player()).create({ game: "caro" });
    const minh = await player();
    const [oldest] = await openNine(minh, id);
    await minh.act(id, { type: "join" });
    expect(await oldest.closed).toBe(4000);
  });
});

test("seats, sockets, an offer and a running clock outlast hibernation", {
  tags: ["long"],
}, async () => {
  const { id, sockets } = await fullTable({ clock: { seconds: 3600, increment: 0 } });
  const [host, guest] = sockets;
  await host.ask(move("a1", 0));
  await guest.drain();
  await guest.ask(move("a2", 1));
  await guest.ask({ type: "offer", kind: "draw", turn: 2 });
  await host.drain();
  await inMatch(id, (object) => {
    object.isFromBeforeSleep = true;
  });
  // workerd puts an object to sleep after ten idle seconds, and looking at it would keep it awake.
  do await scheduler.wait(13_000);
  while (await inMatch(id, (object) => object.isFromBeforeSleep));

  expect((await guest.ask(move("h8", 2))).error.code).toBe("not-your-turn");
  const { view } = await host.ask({ type: "accept", kind: "draw", turn: 2 });
  expect(view.outcome.reason).toBe("agreement");
  expect(view.clock.remainingMs[0]).toBeLessThan(3_590_000);
  expect(await guest.next()).toMatchObject({ view: { you: 1, turn: 3 } });
});
