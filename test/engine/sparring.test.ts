// Each answer here is forced, or is level 1's, so that none depends on the clock.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerLine } from "../../scripts/sparring";
import { ROOT } from "../../scripts/tools.js";
import { words } from "../support/games";

const ask = (request) => JSON.parse(answerLine(JSON.stringify(request)));

const CARO = { game: "caro", options: {}, moves: [], level: 1 };
const CLASSIC = { game: "chess", options: { variant: "classic" }, moves: [], level: 1 };

test("it answers from the moves, and from a given start", () => {
  expect(ask({ ...CLASSIC, moves: words("f2f3 e7e5 g2g4") })).toEqual({ move: "d8h4" });
  expect(ask({ ...CLASSIC, start: "7k/8/8/8/8/8/6q1/7K w", level: 5, ms: 1 })).toEqual({
    move: "h1g2",
  });
});

test("options left out take their defaults", () => {
  expect(ask({ game: "caro", level: 5 })).toEqual({ move: "g7" });
});

test("a seed makes a choice repeatable", () => {
  const choices = () => [1, 2, 3, 4, 5].map((seed) => ask({ ...CLASSIC, seed }).move);
  expect(choices()).toEqual(choices());
  expect(new Set(choices()).size).toBeGreaterThan(1);
});

test.each([
  [
    { ...CARO, game: "go" },
    { code: "bad-request", field: "game" },
  ],
  [
    { ...CARO, options: { size: 3 } },
    { code: "bad-request", field: "options.size" },
  ],
  [
    { ...CARO, level: 6 },
    { code: "bad-request", field: "level" },
  ],
  [
    { ...CARO, level: undefined },
    { code: "bad-request", field: "level" },
  ],
  [
    { ...CARO, ms: 0 },
    { code: "bad-request", field: "ms" },
  ],
  [
    { ...CARO, moves: "f6" },
    { code: "bad-request", field: "moves" },
  ],
  [
    { ...CARO, moves: ["f6", "f6"] },
    { code: "illegal-move", move: "f6", ply: 2 },
  ],
  [{ ...CLASSIC, start: "8/8 w" }, { code: "bad-position" }],
  [{ ...CLASSIC, moves: words("f2f3 e7e5 g2g4 d8h4") }, { code: "round-over" }],
  [{ ...CARO, moves: words("a1 a2 b1 b2 c1 c2 d1 d2 e1") }, { code: "round-over" }],
  [[], { code: "bad-request" }],
])("it refuses %j", (request, error) => {
  expect(ask(request)).toMatchObject({ error });
});

test("the command answers line for line, and goes on after a bad one", () => {
  const request = JSON.stringify(CARO);
  const output = execFileSync(process.execPath, [join(ROOT, "scripts/bot.js")], {
    input: `\uFEFF${request}\r\n\r\nnot JSON\n${request}`,
    encoding: "utf8",
  });
  const answers = output.trimEnd().split("\n");
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { move: "g7" },
    { error: { code: "bad-request" } },
    { move: "g7" },
  ]);
});
