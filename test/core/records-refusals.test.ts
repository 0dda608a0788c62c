import { describe, expect, test } from "vitest";
import { LIMITS } from "#core/limits";
import { parseCreateRequest } from "#core/match/requests";
import { readGames, readWholeFile } from "#core/records/read";
import { writeGames } from "#core/records/write";
import { seeded } from "../support/random";
import { opened, randomRecord, read, readOne } from "../support/records";
import { ATAXX, HOST_IS_STUCK } from "../support/table";

const PSQ = "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
const FIVE = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]";
const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

test.each([
  [" \n", "empty", {}],
  ["Dear Lan, 1-0 to you * [see] (below).\n1. Eggs\n1. Milk", "unrecognised", {}],
  ['{"moves":["e4"]}', "unrecognised", {}],
  [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0), "unrecognised", {}],
  ['[Variant "Chess960"] 1. e4 *', "unsupported", { field: "variant", value: "Chess960" }],
  ['[FEN "x4o/6/6/6/6/o4x x"] *', "unsupported", { field: "size", value: "6" }],
  ['[Variant "clone"][Reach "3"] *', "unsupported", { field: "reach", value: "3" }],
  ["(;GM[4]RU[Renju];B[hh])", "unsupported", { field: "rule", value: "Renju" }],
  [`${PSQ}-1\n1,Renju`, "unsupported", { field: "rule", value: "Renju" }],
  ["(;GM[1]SZ[19]KM[6.5];B[pd])", "unsupported", { field: "game", value: "Go" }],
  ["(;GM[11];B[aa])", "unsupported", { field: "game", value: "GM[11]" }],
  ["(;GM[4]SZ[15:20])", "unsupported", { field: "size", value: "15:20" }],
  ["Piskvorky 30x30, 11:11, 0", "unsupported", { field: "size", value: "30" }],
  ["8/8/8/8/8/8/8/K7 w - -", "position", { cause: "kings" }],
  ["k3P3/8/8/8/8/8/8/K7 w - -", "position", { cause: "pawn", value: "e8" }],
  ["k7/8/8/8/8/7/8/K7 w - -", "position", { cause: "size", value: "3" }],
  ['[FEN "nonsense"] *', "position", {}],
  [`xxx9${"/12".repeat(11)} o`, "setup", {}],
  ["(;GM[4]AB[aa][bb][cc]AW[dd])", "setup", {}],
  ["(;GM[4];B[aa];AW[bb])", "setup", {}],
  ["1. e4 e5 ) 2. Nf3", "syntax", { move: ")", ply: 3 }],
  ['[Event "a"]\n[White Lan]\n[Black "b"]\n1. e4 *', "syntax", { move: "[White Lan]" }],
  ["(;GM[4];B[aa];W;B[bb])", "syntax", { move: "W", ply: 2 }],
  [`${PSQ}9;9\n7,7,0`, "syntax", { move: "7,7,0" }],
  [`${PSQ}9,`, "syntax", { move: "9," }],
  ['[Result "1-0"] 1. e4 e5', "truncated", { ply: 3, moveNumber: 2 }],
  ["1. e4 e5 2.", "truncated", {}],
  ["1. e4 {never closed e5", "truncated", {}],
  ["1. e4 (1. d4 e5", "truncated", {}],
  ['[Event "a"]\n[Whi', "truncated", {}],
  ["(;GM[4];B[aa];W[b", "truncated", { ply: 2 }],
  [`${PSQ}9,1`, "truncated", {}],
  ["1. e4 e5 1-0 2. Nf3", "after-end", {}],
  ["1. e4 e5 * Nf3", "after-end", { move: "Nf3" }],
  ["1. f3 e5 2. g4 Qh4# 3. a3", "after-end", { move: "a3", ply: 5, moveNumber: 3 }],
  [`(;GM[4]${FIVE};W[eb])`, "after-end", { move: "W[eb]", moveNumber: 10 }],
  ["(;GM[4];B[aa]);W[bb])", "after-end", { move: ";W[bb])" }],
  [`${SHUFFLE.repeat(1250)}e4`, "too-long", { ply: 5001 }],
  ["1. e4 e5 2. Nf", "unreadable-move", { move: "Nf", ply: 3, moveNumber: 2 }],
  ["1. e5 e6 2. De3 De3", "illegal-move", { move: "De3", ply: 4, moveNumber: 2 }],
  ["1. e4 d5 2. d5", "illegal-move", { move: "d5" }],
  ["4k3/8/8/8/8/8/8/4K2R w K - 0 40\nKg1", "illegal-move", { moveNumber: 40 }],
  ["x5o/7/7/7/7/7/o5x x\ng2 0000", "illegal-move", { move: "0000", ply: 2 }],
  [`${PSQ}16,1,0`, "illegal-move", { move: "16,1,0", moveNumber: 2 }],
  ["(;GM[4];B[aa];W[aa])", "illegal-move", { move: "W[aa]" }],
  ["1. d4 d5 2. Nf3 Nf6 3. Nd2", "ambiguous-move", { move: "Nd2", ply: 5 }],
  ["8/4P3/8/8/8/8/k7/4K3 w - -\ne8", "ambiguous-move", { move: "e8" }],
  ["(;GM[4];B[aa];B[bb])", "out-of-turn", { move: "B[bb]", ply: 2 }],
])("%# is refused as what it is", (file, problem, details) => {
  expect(readOne(file)).toMatchObject({ code: "bad-record", problem, game: 1, ...details });
});

test("a game of 5,000 plies is not too long", () => {
  expect(readOne(SHUFFLE.repeat(1250)).moves).toHaveLength(5000);
});

test("a bad game is named, and the next is still read", () => {
  const game = (moves) => `[Event "?"]\n\n${moves} *\n\n`;
  const games = ["1. e4", "1. e4 e5 2. Ke3", "1. e4 {open", "1. e4 (1. d4", "1. d4 {shut}"];
  expect(read(games.map(game).join("")).map(({ message, moves }) => message ?? moves)).toEqual([
    ["e2e4"],
    'Game 2, move 2, "Ke3": This move is not legal.',
    expect.stringMatching(/^Game 3, move 1: The game is cut off/),
    expect.stringMatching(/^Game 4, move 1: The game is cut off/),
    ["d2d4"],
  ]);
});

test("a file cut in the tags of its second game still gives the first", () => {
  expect(read("1. e4 *\n[Eve")).toMatchObject([{ moves: ["e2e4"] }, { problem: "truncated" }]);
});

test("a game is read only when it is asked for", () => {
  const [first] = readGames("1. a1 * ".repeat(1_000_000));
  expect(first.value.moves).toEqual(["a1"]);
});

describe("hostile files", () => {
  const OWN_FILES = [
    randomRecord("chess", { variant: "dragon" }, 1, { limit: 24 }),
    randomRecord("clone", ATAXX, 2, { start: HOST_IS_STUCK, limit: 24 }),
    randomRecord("caro", { size: 9, rule: "exact" }, 3, { limit: 24 }),
  ].map((record) => writeGames([record]).text.trimEnd());

  test.each(OWN_FILES)("cut short anywhere, file %# is refused", (text) => {
    for (let length = 0; length < text.length; length++) {
      const cut = text.slice(0, length);
      expect(readOne(cut).code, cut).toBe("bad-record");
    }
  });

  // Were any reader quadratic or recursive, these would never end or would throw.
  test.each(["(", "[", "{", '[a "', '"', "\\", "a", "1", " ", "!", "8/", "(;", "\n"])(
    "%j over and over is got through",
    (unit) => {
      for (const opening of ["", '[White "', "1. e4 ", "(;C[", PSQ]) {
        const [first] = read(`${opening}${unit.repeat(2 ** 18 / unit.length)}x`);
        expect(JSON.stringify(first).length).toBeLessThan(400);
      }
    },
  );

  const filled = (unit) => unit.repeat(Math.floor(LIMITS.recordBytes / unit.length));

  test.each(["(;GM[4]SZ[20]AB[aa:td]AW[ak:tn])", "(;)", "1. h8\nh9\n"])(
    "%j over and over is given up early, as too much work",
    (unit) => {
      const games = read(filled(unit));
      expect(games.at(-1)).toMatchObject({ problem: "too-much-work", game: games.length });
      expect(games.length * unit.length).toBeLessThan(0.7 * LIMITS.recordBytes);
    },
  );

  test.each([
    ...OWN_FILES,
    "1. h8 i9 2. j10 h9 3. g9 i7 4. i8 j8 5. k7 g8",
    "x5o/7/7/7/7/7/o5x x 0 1",
    opened(randomRecord("caro", { size: 15, rule: "exact" }, 4, { limit: 60 })).value.state
      .position,
  ])("the largest file of ordinary games like %# is within the limit on work", (game) => {
    expect(readWholeFile(filled(`${game}\n`)).error).toBeUndefined();
  });

  test("whatever is read from a damaged file can begin a match just as it is", () => {
    const samples = [
      ...OWN_FILES,
      "{a} 1. e4 (1. d4 $1) e5 ; b\n2. Nf3!? Nc6 1-0",
      "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9 moves e5d6 O-O b8=Q",
      "9/9/1oxxxxxo1/9/2o1o1o2/9/9/9/9 x",
      "(;GM[1]SZ[15]AB[aa:ab]AW[cc];W[dd](;B[ee])(;B[ff]))",
      `${PSQ}9,9,12\nA\nB\n-1\n1,Freestyle`,
    ];
    const pieces = [...'()[]{};"\\\n /-*.,:019abjxoKQBW\0é', "10", "0000", "1-0", "AB[aa]"];
    const { below, pick } = seeded(6);
    let accepted = 0;
    for (let trial = 0; trial < 2000; trial++) {
      let text = pick(samples);
      for (let edits = 1 + below(3); edits > 0; edits--) {
        const at = below(text.length);
        const put = pick(["", pick(pieces), pick(samples).slice(below(60)).slice(0, 20)]);
        text = text.slice(0, at) + put + text.slice(at + below(3));
      }
      const games = read(text);
      expect(games.length, text).toBeGreaterThan(0);
      for (const record of games.filter(({ code }) => code !== "bad-record")) {
        const { start, moves, names } = record;
        const request = parseCreateRequest({ ...record, name: names[0] });
        expect(request.value?.name, text).toBe(names[0]);
        expect(opened(record).value, text).toMatchObject({ start, moves });
        accepted++;
      }
    }
    expect(accepted).toBeGreaterThan(200);
  });
});
