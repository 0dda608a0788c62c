import { describe, expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { roomOf, seatTwo } from "../support/client";
import { Phone } from "../support/phone";
import { randomGame, seeded } from "../support/random";
import { player, runtime, stranger } from "./setup";

const ODD_VALUES = [
  ...[null, true, -1, 0, 1, 1.5, 1e308, 2 ** 53, "", " ", "0", "__proto__", "constructor"],
  ...["\ud800", "\u0000", "a1".repeat(900), [], [[]], ["a1"], {}, { length: 1e9 }, { toString: 1 }],
];

const ACTIONS = [
  { type: "join", name: "X" },
  { type: "refuse" },
  { type: "plan", turn: 0, lines: [] },
  { type: "note", text: "x" },
  { type: "give-time" },
  { type: "move", move: "a1", turn: 0, clockMs: 1 },
  { type: "mark", mark: 1 },
  { type: "resign", round: 1, turn: 0 },
  { type: "offer", kind: "draw", turn: 0 },
  { type: "accept", kind: "draw", turn: 0 },
  { type: "decline", kind: "draw" },
  { type: "unseat", turn: 0 },
  { type: "close", turn: 0 },
  { type: "chat", text: "x" },
  { type: "rename", name: "X" },
];

function damagedText(random, text) {
  const characters = [...text];
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const inserted = random.pick([...'/ -019akKpPdxo{}",:é', "", "99999999999"]);
    characters.splice(random.below(characters.length), random.below(2), inserted);
  }
  return characters.join("");
}

/** As JSON text, with one field spoiled, or the text itself. */
function damaged(random, sound) {
  if (random.below(4) === 0) return damagedText(random, JSON.stringify(sound));
  const field = random.pick([...Object.keys(sound), "ref"]);
  const spoilsText = typeof sound[field] === "string" && random.below(2) === 0;
  const value = spoilsText
    ? damagedText(random, sound[field])
    : random.pick([...ODD_VALUES, undefined]);
  return JSON.stringify({ ...sound, [field]: value });
}

const storedOf = (id) =>
  runtime.query("MATCHES", id, "SELECT total_changes() AS writes, * FROM match");

describe.each(Object.keys(GAMES))("fuzzing %s", { tags: ["long"] }, (game) => {
  const rules = GAMES[game].rules(GAMES[game].defaults);
  const plies = [...randomGame(rules, 5, { limit: 30 })];

  test("a damaged action is done or else refused with no change, and never fails", async () => {
    const random = seeded(3);
    const codes = new Set();
    let match = null;
    for (let attempt = 0; attempt < 250; attempt++) {
      match ??= await seatTwo(player, { game }).then(async (made) => {
        await runtime.skip(60_000, { matches: [made.id] });
        return { ...made, stored: await storedOf(made.id) };
      });
      const sound = random.below(3) ? random.pick(ACTIONS) : { ...ACTIONS[1], move: plies[0].move };
      const { status, body } = await match.host.act(match.id, damaged(random, sound));
      expect(status).toBeLessThan(500);
      codes.add(body.error?.code);
      if (status === 200) match = null;
      else expect(await storedOf(match.id)).toEqual(match.stored);
    }
    expect([...codes]).toEqual(expect.arrayContaining([undefined, "bad-request", "illegal-move"]));
  });

  test("a damaged request makes a playable match or is refused, and never fails", async () => {
    const random = seeded(4);
    const lan = await player();
    const statuses = new Set();
    for (let attempt = 0; attempt < 150; attempt++) {
      const ply = random.below(plies.length);
      const moves = plies.slice(0, ply).map(({ move }) => move);
      const body = random.pick([
        () =>
          damaged(random, {
            game,
            options: {},
            name: "X",
            first: "host",
            clock: { days: 1 },
            moves,
          }),
        () => ({ game, start: damagedText(random, plies[ply].state.position) }),
        () => ({ game, moves: damagedText(random, moves.join(" ")).split(" ") }),
        () => ({ game, clock: { [random.pick(["days", "seconds"])]: random.pick(ODD_VALUES) } }),
      ])();
      lan.renewRateLimits();
      const { status, body: view } = await lan.json("POST", "/api/matches", body);
      statuses.add(status);
      if (status !== 201) continue;
      expect(
        GAMES[view.game].rules(view.options).legalMoves(view).length > 0 || view.outcome,
      ).toBeTruthy();
    }
    expect([...statuses].sort()).toEqual([201, 400, 422]);
  });
});

test("a socket answers each damaged message, and stays open", async () => {
  const random = seeded(5);
  const { id } = await seatTwo(player);
  const socket = await (await player()).connect(id);
  const stored = (await storedOf(id))[0].data;
  for (let attempt = 0; attempt < 300; attempt++) {
    const { error } = await socket.ask(damaged(random, random.pick(ACTIONS)));
    expect(["bad-request", "not-seated", "seat-taken", "rate-limited"]).toContain(error.code);
  }
  expect((await storedOf(id))[0].data).toBe(stored);
});

test("a spectator, a stranger and another site's page can do nothing in a match", async () => {
  const { id, host } = await seatTwo(player);
  await host.act(id, { type: "offer", kind: "draw", turn: 0 });
  await host.act(id, { type: "chat", text: "between us" });
  const before = await host.view(id);
  const spectator = await player();
  const path = `/api/matches/${id}/actions`;
  for (const action of ACTIONS) {
    const answers = [
      await spectator.act(id, action),
      await stranger().act(id, action),
      await host.json("POST", path, action, { Origin: "https://other.example" }),
    ];
    const own = action.type === "join" ? "seat-taken" : "not-seated";
    expect(answers.map(({ body }) => body.error.code)).toEqual([own, "no-identity", "bad-origin"]);
  }
  expect(await host.view(id)).toEqual(before);
  for (const open of [`/api/matches/${id}`, `/api/matches/${id}/rounds/1`, `/m/${id}`]) {
    const text = await (await spectator.send("GET", open)).text();
    for (const hidden of ["between us", host.id]) expect(text).not.toContain(hidden);
  }
});

test("assets, generated pages and the API all carry the security headers", async () => {
  const { id } = await seatTwo(player);
  const page = await (await stranger().send("GET", "/")).text();
  const paths = ["/", page.match(/\/assets\/[^"]+/)[0], "/service-worker.js", `/m/${id}`];
  for (const path of [...paths, `/m/${id}/board.png`, "/m/none/board.png", `/api/matches/${id}`]) {
    const response = await stranger().send("GET", path);
    // A body that is left unread holds up the next restart for a minute.
    await response.arrayBuffer();
    const { headers } = response;
    expect(Object.fromEntries(headers), path).toMatchObject({
      "content-security-policy": expect.stringMatching(
        /^default-src 'none';.*frame-ancestors 'none'/,
      ),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": expect.stringMatching(/^(same-origin|no-referrer)$/),
      "strict-transport-security": "max-age=31536000",
    });
    const policy = headers.get("Content-Security-Policy");
    // WebAssembly may be compiled, but only by a script that is already allowed to run.
    const rest = policy.replace("img-src 'self' data:;", "").replace("'wasm-unsafe-eval'", "");
    expect(rest).not.toMatch(/unsafe|\*|data:/);
  }
});

describe("when a write fails", () => {
  const failWrites = (id, event) =>
    runtime.query(
      "MATCHES",
      id,
      `CREATE TRIGGER full BEFORE ${event} BEGIN SELECT RAISE(ABORT, 'full'); END`,
    );

  test("half of a change is never kept, in memory or in storage", async () => {
    const { id, host, guest } = await seatTwo(player);
    async function nextRound(round) {
      const { turn } = (await host.act(id, { type: "resign", round })).body;
      await host.act(id, { type: "offer", kind: "rematch", turn });
      return () => guest.act(id, { type: "accept", kind: "rematch", turn });
    }
    await (await nextRound(1))();
    const accept = await nextRound(2);
    const before = await host.view(id);
    // The match's own row is written first, so this fails in the middle.
    await failWrites(id, "INSERT ON rounds");
    expect(await accept()).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
    expect(await host.view(id)).toEqual(before);
    await runtime.restart();
    expect(await host.view(id)).toEqual(before);
    await runtime.query("MATCHES", id, "DROP TRIGGER full");
    expect((await accept()).body.round).toBe(3);
  });

  test("the logs are structured, and hold no secret, name or chat", async () => {
    const { id, host, guest } = await seatTwo(player, { name: "Private Name" });
    const { subscription } = new Phone();
    await guest.json("POST", "/api/me/push", subscription);
    const { key } = (await host.json("POST", "/api/me/key")).body;
    await host.act(id, { type: "chat", text: "private words" });
    runtime.logs.length = 0;

    runtime.answers.push({ status: 500 });
    await host.act(id, { type: "move", move: "f6", turn: 0 });
    await runtime.skip(0, { matches: [id], players: [guest.id] });
    await failWrites(id, "INSERT ON chat");
    await (await host.connect(id)).ask({ type: "chat", text: "private words" });
    await runtime.query(
      "MATCHES",
      id,
      "UPDATE match SET data = replace(data, '\"Private', 'Private')",
    );
    await runtime.restart();
    expect((await host.view(id)).error.code).toBe("unavailable");

    // workerd adds lines of its own about what an object has thrown.
    const own = () =>
      runtime.logs.filter((line) => line.startsWith("{")).map((line) => JSON.parse(line).event);
    await expect
      .poll(own)
      .toEqual(expect.arrayContaining(["push-refused", "action-failed", "request-failed"]));
    const secrets = [
      host.cookie.slice(-32),
      key.slice(32),
      subscription.endpoint,
      subscription.keys.auth,
    ];
    for (const hidden of [...secrets, "Private", "private words"])
      expect(runtime.logs.join()).not.toContain(hidden);
  });
});

test("a damaged action in a room is done or else refused with no change, and never fails", {
  tags: ["long"],
}, async () => {
  const random = seeded(17);
  const {
    id,
    members: [owner],
  } = await roomOf(player, 2);
  const actions = [
    { type: "rename", name: "X" },
    { type: "remove", member: "m1" },
    { type: "lock", locked: true },
    { type: "pass-on", member: "m1" },
    { type: "tournament", game: "caro", options: {}, clock: { days: 1 }, members: ["m1"] },
    { type: "end-tournament", callOff: true },
  ];
  const codes = new Set();
  let view = await owner.room(id);
  for (let attempt = 0; attempt < 80; attempt++) {
    owner.renewRateLimits();
    const { status, body } = await owner.actInRoom(id, damaged(random, random.pick(actions)));
    expect(status).toBeLessThan(500);
    codes.add(body.error?.code);
    if (status === 200) view = await owner.room(id);
    else expect((await owner.room(id)).members).toEqual(view.members);
  }
  expect([...codes]).toEqual(expect.arrayContaining([undefined, "bad-request", "not-allowed"]));
});
