import { describe, expect, test } from "vitest";
import { pair, player, stranger, verdict } from "./setup";

const UNKNOWN = "a".repeat(16);
const NO_CLOCK =
  "does not fit: a clock is null, { seconds, increment }, { secondsPerMove } or { days }.";

describe("a bad request to create names its fault", () => {
  test.each([
    ["{", "The request must be a JSON object."],
    ["[]", "The request must be a JSON object."],
    [{}, '"game" is missing.'],
    [{ game: "constructor" }, '"game" must be one of clone, chess, caro.'],
    [{ game: "clone", options: [] }, '"options" must be an object.'],
    [{ game: "clone", options: { size: 11 } }, '"options.size" must be one of 7, 8, 9, 10.'],
    [{ game: "clone", options: { reach: "2" } }, '"options.reach" must be one of 1, 2.'],
    [{ game: "chess", options: { size: 8 } }, '"options.size" is not an option of this game.'],
    [{ game: "caro", name: "x".repeat(41) }, '"name" must be at most 40 characters.'],
    [
      { game: "chess", options: { toString: 8 } },
      '"options.toString" is not an option of this game.',
    ],
    [{ game: "caro", name: 7 }, '"name" must be text.'],
    [{ game: "caro", first: "me" }, '"first" must be one of host, guest, random.'],
    [{ game: "caro", clock: { days: 15 } }, '"clock.days" must be at most 14.'],
    [{ game: "caro", clock: { days: 0.5 } }, '"clock.days" must be a whole number.'],
    [{ game: "caro", clock: { seconds: 4 } }, '"clock.seconds" must be at least 5.'],
    [{ game: "caro", clock: { seconds: 10_801 } }, '"clock.seconds" must be at most 10800.'],
    [
      { game: "caro", clock: { seconds: 9, increment: 181 } },
      '"clock.increment" must be at most 180.',
    ],
    [{ game: "caro", clock: { secondsPerMove: 4 } }, '"clock.secondsPerMove" must be at least 5.'],
    [
      { game: "caro", clock: { secondsPerMove: 301 } },
      '"clock.secondsPerMove" must be at most 300.',
    ],
    [{ game: "caro", clock: {} }, '"clock.seconds" is missing.'],
    [{ game: "caro", clock: { days: 1, seconds: 60 } }, `"clock.seconds" ${NO_CLOCK}`],
    [{ game: "caro", clock: "5+3" }, `"clock" ${NO_CLOCK}`],
    [{ game: "chess", firstMark: 1 }, '"firstMark" must be 0 in this game.'],
    [{ game: "caro", moves: "f6" }, '"moves" must be a list.'],
    [{ game: "caro", moves: ["f6", 7] }, '"moves.1" must be text.'],
    [{ game: "caro", moves: Array(5001).fill("a1") }, '"moves" must have at most 5000 moves.'],
  ])("case %#", async (request, message) => {
    const { status, body } = await (await player()).json("POST", "/api/matches", request);
    expect({ status, ...body.error }).toMatchObject({ status: 400, code: "bad-request", message });
  });
});

test.each([
  [
    { game: "chess", start: "nonsense" },
    { code: "bad-position", problem: "size" },
  ],
  [
    { game: "clone", start: "" },
    { code: "bad-position", problem: "size" },
  ],
  [
    { game: "caro", start: `${"12/".repeat(11)}12 x` },
    { code: "bad-position", problem: "no-start" },
  ],
  [
    { game: "caro", moves: ["f6", "f6"] },
    { code: "illegal-move", move: "f6", ply: 2 },
  ],
])("%j breaks the game's rules", async (request, error) => {
  const answer = await (await player()).json("POST", "/api/matches", request);
  expect(answer).toMatchObject({ status: 422, body: { error } });
});

test.each([
  ["", "400 bad-request"],
  [{ type: "dance" }, "400 bad-request"],
  [{ type: "move", move: "f6" }, "400 bad-request"],
  [{ type: "move", move: "f6", turn: 0.5 }, "400 bad-request"],
  [{ type: "move", move: "f6", turn: -1 }, "400 bad-request"],
  [{ type: "move", move: 6, turn: 0 }, "400 bad-request"],
  [{ type: "move", move: "f6", turn: 0, ref: "r".repeat(65) }, "400 bad-request"],
  [{ type: "resign" }, "400 bad-request"],
  [{ type: "offer", kind: "truce", turn: 0 }, "400 bad-request"],
  [{ type: "accept", kind: "draw" }, "400 bad-request"],
  [{ type: "mark", mark: 2 }, "400 bad-request"],
  [{ type: "rename" }, "400 bad-request"],
  [{ type: "rename", name: "x".repeat(41) }, "400 bad-request"],
  [{ type: "chat", text: " \u0000 " }, "400 bad-request"],
  [{ type: "chat", text: "🐉".repeat(501) }, "400 bad-request"],
  [{ type: "offer", kind: "takeback", turn: 0 }, "409 not-allowed"],
  [{ type: "close", turn: 0 }, "409 not-allowed"],
  [{ type: "move", move: "f6", turn: 1 }, "409 stale"],
  [{ type: "move", move: "", turn: 0 }, "422 illegal-move"],
  [{ type: "move", move: "0000", turn: 0 }, "422 illegal-move"],
])("the action %j is %s, and changes nothing", async (action, expected) => {
  const { id, host } = await pair();
  const before = await host.view(id);
  expect(verdict(await host.act(id, action))).toBe(expected);
  expect(await host.view(id)).toEqual(before);
});

test("size limits count bytes, and are exact", async () => {
  const { id, host } = await pair();
  const padded = (json, bytes) => JSON.stringify(json).padEnd(bytes);
  const create = (bytes) => host.json("POST", "/api/matches", padded({ game: "caro" }, bytes));
  expect(verdict(await create(65_536))).toBe("201");
  expect(verdict(await create(65_537))).toBe("413 too-large");
  expect(verdict(await host.act(id, padded({ type: "join" }, 4096)))).toBe("200");
  expect(verdict(await host.act(id, padded({ type: "join" }, 4097)))).toBe("413 too-large");
  expect(verdict(await host.act(id, { type: "join", pad: "é".repeat(2100) }))).toBe(
    "413 too-large",
  );
});

test("where several refusals apply, the first of the API's list is given", async () => {
  const path = `/api/matches/${UNKNOWN}/actions`;
  const huge = "x".repeat(5000);
  const foreign = { Origin: "https://other.example" };
  const lan = await player();
  expect(verdict(await stranger().json("POST", path, huge, foreign))).toBe("403 bad-origin");
  expect(verdict(await stranger().json("POST", path, huge))).toBe("413 too-large");
  expect(verdict(await stranger().json("POST", path, "x"))).toBe("401 no-identity");
  expect(verdict(await lan.json("POST", path, "x"))).toBe("400 bad-request");
  expect(verdict(await lan.json("POST", path, { type: "join" }))).toBe("404 not-found");
});

test("one address gets 60 new matches a minute, and others are not held up", {
  tags: ["long"],
}, async () => {
  const lan = await player();
  const create = () => lan.json("POST", "/api/matches", { game: "caro" });
  let created = 0;
  let answer = await create();
  // The count starts again if the minute turns during the test.
  while (answer.status === 201 && ++created <= 120) answer = await create();
  expect(verdict(answer)).toBe("429 rate-limited");
  expect(answer.headers.get("Retry-After")).toBe("60");
  expect(created).toBeGreaterThanOrEqual(60);
  expect((await (await player()).create({ game: "caro" })).you).toBe(0);
});

test.each(["/api/nothing", "/api/matches", "/api/matches/short", `/api/matches/${UNKNOWN}`])(
  "GET %s is not found, and is not cached",
  async (path) => {
    const answer = await stranger().json("GET", path);
    expect(verdict(answer)).toBe("404 not-found");
    expect(answer.headers.get("Cache-Control")).toBe("no-store");
    expect(answer.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
  },
);

test("the socket route refuses a plain request, and an unknown match", async () => {
  const { id, host } = await pair();
  expect(verdict(await host.json("GET", `/api/matches/${id}/socket`))).toBe("400 bad-request");
  expect((await host.upgrade(UNKNOWN)).status).toBe(404);
});
