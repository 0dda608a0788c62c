import { listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import app from "../../worker";
import { Client } from "../support/client";
import { move, pair, player, query, setClock, stranger, verdict } from "./setup";

async function upload(file, client = stranger()) {
  const response = await client.send("POST", "/api/records", file);
  return { status: response.status, headers: response.headers, body: await response.json() };
}

const download = (id, search = "") => stranger().send("GET", `/api/matches/${id}/record${search}`);
const gamesIn = async (response) =>
  (await upload(new TextDecoder().decode(await response.arrayBuffer()))).body.games;

describe("a match as a file", () => {
  test("anyone can have the latest round, an earlier one or the series", async () => {
    setClock(Date.UTC(2030, 0, 31, 23));
    const { id, host, guest } = await pair({ game: "chess", name: 'L"an\\', moves: ["e2e5"] });
    const { turn } = (await guest.act(id, { type: "resign", round: 1 })).body;
    setClock(Date.UTC(2030, 1, 1, 1));
    for (const one of [host, guest]) await one.act(id, { type: "offer", kind: "rematch", turn });
    await guest.act(id, move("d1e3", turn + 1));

    const shared = { game: "chess", options: { variant: "dragon" } };
    const result = { winner: 0, reason: "resignation" };
    const rounds = [
      { round: 1, date: "2030-01-31", names: ['L"an\\', "Minh"], moves: ["e2e5"], result },
      { round: 2, date: "2030-02-01", names: ["Minh", 'L"an\\'], moves: ["d1e3"], result: null },
    ].map((round) => ({ ...shared, ...round }));
    expect(await gamesIn(await download(id))).toEqual([rounds[1]]);
    expect(await gamesIn(await download(id, "?round=2"))).toEqual([rounds[1]]);
    expect(await gamesIn(await download(id, "?round=all"))).toEqual(rounds);

    const first = await download(id, "?round=1");
    expect(Object.fromEntries(first.headers)).toMatchObject({
      "content-type": "application/x-chess-pgn; charset=utf-8",
      "content-disposition": 'attachment; filename="chess-l-an-minh-2030-01-31-round-1.pgn"',
      "x-content-type-options": "nosniff",
    });
    expect(await gamesIn(first)).toEqual([rounds[0]]);
  });

  test("a round that is no number is a bad request, and one not played is not found", async () => {
    const { id } = await pair();
    const ask = async (match, round) =>
      verdict(await stranger().json("GET", `/api/matches/${match}/record?round=${round}`));
    for (const round of ["", 0, -1, 1.5, "one"])
      expect(await ask(id, round)).toBe("400 bad-request");
    for (const round of [2, "9".repeat(400)]) expect(await ask(id, round)).toBe("404 not-found");
    expect(await ask("a".repeat(16), 1)).toBe("404 not-found");
  });
});

describe("reading a file", () => {
  test("needs no cookie, stores nothing, and gives what creating a match takes", async () => {
    const idsNow = () => listDurableObjectIds(env.MATCHES);
    const known = new Set((await idsNow()).map(String));
    const { body } = await upload("7/7/7/7/ooooooo/ooooooo/xxxxxxx o\n1... a4 2... b4");
    for (const id of (await idsNow()).filter((id) => !known.has(String(id)))) {
      const tables = query("SELECT name FROM sqlite_master");
      expect(await runInDurableObject(env.MATCHES.get(id), tables)).toEqual([]);
    }

    const [{ game, options, start, moves }] = body.games;
    expect(moves).toEqual(["a4", "0000", "b4", "0000"]);
    const view = await (await player()).create(body.games[0]);
    expect(view).toMatchObject({ game, options, start, moves });
  });

  const TEXT = '[White "Šárka"] 1. e4 *';
  const codes = Array.from(TEXT, (character) => character.charCodeAt(0));
  test.each([
    ["UTF-8", new TextEncoder().encode(`\ufeff${TEXT}`)],
    ["UTF-16", [0xff, 0xfe, ...codes.flatMap((code) => [code & 255, code >> 8])]],
    ["UTF-16, big-endian", [0xfe, 0xff, ...codes.flatMap((code) => [code >> 8, code & 255])]],
    ["Windows-1252", codes.map((code) => (code > 255 ? 0x8a : code))],
  ])("%s is decoded here too", async (_, bytes) => {
    const response = await app.request(
      "/api/records",
      { method: "POST", body: Uint8Array.from(bytes) },
      env,
    );
    expect((await response.json()).games).toMatchObject([{ names: ["Šárka", ""] }]);
  });

  test("one bad game refuses the whole file", async () => {
    const { status, body } = await upload("1. e4 * 1. e4 e5 2. Ke3 *");
    expect([status, body.error]).toEqual([
      422,
      {
        code: "bad-record",
        message: 'Game 2, move 2, "Ke3": This move is not legal.',
        problem: "illegal-move",
        game: 2,
        ply: 3,
        moveNumber: 2,
        move: "Ke3",
      },
    ]);
    expect(verdict(await upload())).toBe("422 bad-record");
  });

  test("64 KB is the most", async () => {
    expect(verdict(await upload("e4".padEnd(65_536)))).toBe("200");
    expect(verdict(await upload("e4".padEnd(65_537)))).toBe("413 too-large");
  });
});

test("both routes draw on the allowance for files, and no other route does", async () => {
  const { id } = await pair();
  const spent = { ...env, FILE_LIMIT: { limit: async () => ({ success: false }) } };
  const client = await new Client((url, init) => app.request(url, init, spent)).identify();
  expect(verdict(await upload("e4", client))).toBe("429 rate-limited");
  expect(verdict(await client.json("GET", `/api/matches/${id}/record`))).toBe("429 rate-limited");
  await client.create({ game: "caro" });
});
