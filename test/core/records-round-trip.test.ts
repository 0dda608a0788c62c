import { describe, expect, test } from "vitest";
import { caroMechanics } from "#core/games/caro/game";
import { recordOf } from "#core/match/view";
import { parsePgn } from "#core/records/pgn/games";
import { draftOf } from "#core/records/pgn/tags";
import { writePgn } from "#core/records/pgn/write";
import { replay } from "#core/records/replay";
import { WorkLimit } from "#core/records/work";
import { fileNameOf, writeGames } from "#core/records/write";
import { words } from "../support/games";
import { EVERY_CHOICE, opened, randomRecord, read, readOne } from "../support/records";
import { ATAXX, DAY, HOST_IS_STUCK, table } from "../support/table";

const again = (records) => read(writeGames(records).text);

const ODD_NAMES = [
  ['"] [Result "0-1"]', "back\\slash\\"],
  ["];B[aa])(;GM[1]", "{1-0} ; % (*"],
  ["Nguyễn Thị Đào 🐉", ""],
  ["🐉".repeat(40), '\\"] $& \\\\'],
];
const ENDINGS = [
  null,
  { winner: 1, reason: "resignation" },
  { winner: 0, reason: "timeout" },
  { winner: null, reason: "agreement" },
  { winner: null, reason: "abandoned" },
];

describe("export then import gives the same games", () => {
  test.each(EVERY_CHOICE)("$game $options", ({ game, options }) => {
    const whole = randomRecord(game, options, 1, { limit: 1200 });
    const stopped = ENDINGS.map((ending, index) => {
      const record = randomRecord(game, options, index + 2, { limit: 2 * index });
      const names = ODD_NAMES[index % ODD_NAMES.length];
      return { ...record, names, round: index + 2, result: record.result ?? ending };
    });
    const series = [whole, ...stopped];
    expect(again(series)).toEqual(series);
  });

  test.each([
    ["clone", ATAXX, HOST_IS_STUCK.replace(" o ", " x "), "1. 0000"],
    ["clone", { size: 8, reach: 2 }, "x6o/8/2-2-2/8/8/2-2-2/8/o6x o 3 17", "17... "],
    ["chess", { variant: "classic" }, "r3k2r/1P4p1/8/8/8/8/6p1/R3K2R b KQkq - 4 30", "=Q"],
    ["chess", { variant: "dragon" }, "r4k3r/1P8/10/10/10/10/10/10/1p8/R4K3R w KQkq - 0 1", "10="],
  ])("%s %o from %s", (game, options, start, sign) => {
    const series = Array.from({ length: 10 }, (_, seed) =>
      randomRecord(game, options, seed, { start, limit: 30 }),
    );
    expect(writeGames(series).text).toContain(sign);
    expect(again(series)).toEqual(series);
  });

  test.each([
    ["g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", { winner: null, reason: "repetition" }],
    ["e2e4", { winner: null, reason: "timeout" }],
    ["e2e4", { winner: null, reason: "move-limit" }],
  ])("a draw that the last position does not show: %s, %o", (moves, result) => {
    const record = { ...readOne(moves), date: "2026-12", result };
    expect(again([record])).toEqual([record]);
  });
});

test("a game that supplies only its mechanics and tags has a working PGN", () => {
  const pgn = { players: ["First", "Second"], guess: () => [] };
  const format = { mechanics: caroMechanics, pgn };
  const record = randomRecord("caro", { size: 9, rule: "exact" }, 1);
  const [game] = parsePgn(writePgn(format, record));
  const draft = draftOf(game, pgn, record.options);
  const work = new WorkLimit(0);
  expect({ game: "caro", ...draft, ...replay(format, draft, work) }).toMatchObject(record);
  expect(replay(format, { ...draft, moves: [{ text: "j1" }] }, work).fault.problem).toBe(
    "illegal-move",
  );
});

describe("what is written", () => {
  const about = { names: ["Lan", 'M"]'], date: "2026-12-25", round: 2 };
  const result = { winner: 0, reason: "resignation" };
  const written = (moves) => writeGames([{ ...readOne(moves), ...about, result }]);
  const roster = '[Event "Your Move"]\n[Site "?"]\n[Date "2026.12.25"]\n[Round "2"]\n';
  const reason = '[Termination "normal"]\n[Reason "resignation"]\n';

  test("chess is PGN", () => {
    expect(written("e2e5 e9e6 d1e3")).toEqual({
      extension: "pgn",
      mediaType: "application/x-chess-pgn",
      text: `${roster}[White "Lan"]\n[Black "M\\"]"]\n[Result "1-0"]\n[Variant "dragon10"]
${reason}\n1. e5 e6 2. De3 1-0\n`,
    });
  });

  test("in Clone's PGN, Black is the first player", () => {
    expect(written("g2 a1a3").text).toBe(
      `${roster}[Black "Lan"]\n[White "M\\"]"]\n[Result "1-0"]\n[Variant "ataxx"]\n[Size "7"]
[Reach "1"]\n[SetUp "1"]\n[FEN "x5o/7/7/7/7/7/o5x x 0 1"]\n${reason}\n1. g2 a1a3 1-0\n`,
    );
  });

  test("Caro is SGF, with rows from the top", () => {
    expect(written("a12 b1")).toEqual({
      extension: "sgf",
      mediaType: "application/x-go-sgf",
      text: `(;FF[4]GM[4]CA[UTF-8]AP[Your Move:1]SZ[12]RU[freestyle]PB[Lan]PW[M"\\]]DT[2026-12-25]RO[2]RE[B+R]
;B[aa];W[bl])\n`,
    });
  });

  test("no line of moves is longer than PGN allows", () => {
    const { text } = writeGames([randomRecord("chess", { variant: "dragon" }, 1, { limit: 300 })]);
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBe(79);
  });

  test("a file's name is plain, whatever the players are called", () => {
    const record = { ...readOne("l12"), ...about, names: ["Đào Thị", '../"\r\n龍'] };
    expect(fileNameOf([record])).toBe("caro-dao-thi-龍-2026-12-25-round-2.sgf");
    expect(fileNameOf([record, record])).toBe("caro-dao-thi-龍-2026-12-25-series.sgf");
    expect(fileNameOf([readOne("e4")])).toBe("chess.pgn");
  });

  test("a file's name keeps any script, and fits any file system", () => {
    const named = (...names) => fileNameOf([{ ...readOne("e4"), names }]);
    expect(named("Андрій", "Її Світлість")).toBe("chess-андрій-її-світлість.pgn");
    const longest = { ...readOne("e4"), ...about, names: ["龍".repeat(40), "𠀀".repeat(40)] };
    expect(Buffer.byteLength(fileNameOf([longest]))).toBeLessThanOrEqual(255);
  });

  test("Clone's moves are all on one line", () => {
    const { text } = writeGames([randomRecord("clone", ATAXX, 1, { limit: 100 })]);
    expect(text.split("\n\n")[1]).toMatch(/^1\. .{200,}\n$/);
  });
});

test("a round's record goes by side, and is dated from when the round began", () => {
  const it = table("caro");
  it.wait(40 * DAY);
  it.resign("host");
  expect(recordOf(it.view, 1, it.view)).toMatchObject({
    names: ["Lan", "Minh"],
    date: "1970-01-01",
    result: { winner: 1, reason: "resignation" },
  });

  it.agree("host", "rematch");
  it.play("a1 b2", DAY);
  it.agree("host", "takeback");
  it.resign("host");
  expect(recordOf(it.view, 2, it.view)).toEqual({
    game: "caro",
    options: { size: 12, rule: "freestyle", opening: "free" },
    start: null,
    moves: ["a1"],
    names: ["Minh", "Lan"],
    date: "1970-02-10",
    round: 2,
    result: { winner: 0, reason: "resignation" },
    firstMark: 1,
  });
});

test.each(["caro", "clone", "chess"])("round 2 of %s reads back with its colours", (game) => {
  const it = table(game);
  it.resign("host");
  it.agree("host", "rematch");
  const record = recordOf(it.view, 2, it.view);
  expect(record.firstMark).toBe(game === "chess" ? undefined : 1);
  for (const names of [
    ["", ""],
    ["", "Minh"],
    ["Lan", ""],
    ["?", "-"],
  ]) {
    expect(again([{ ...record, names }])).toEqual([{ ...record, names }]);
  }
});

test("chess has no colours to swap, whatever its tags say", () => {
  expect(readOne('[FirstMark "O"] 1. e4 *').firstMark).toBeUndefined();
});

describe("a copied position opens again", () => {
  const positionOf = (record) => opened(record).value.state.position;

  test.each(EVERY_CHOICE)("$game $options", ({ game, options }) => {
    for (const limit of [0, 7, 1200]) {
      const position = positionOf(randomRecord(game, options, 1, { limit }));
      const record = readOne(position);
      expect([record.game, positionOf(record)]).toEqual([game, position]);
    }
  });

  test.each([
    ["two fives that one move made", "a1 a9 b1 c9 c1 e9 d1 g9 e2 i9 e3 a7 e4 c7 e5 i7 e1"],
    ["six that did not win", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 a7"],
    ["a blocked five", "b1 a1 c1 g1 d1 a9 e1 c9 f1 e9"],
  ])("Caro with %s", (_, moves) => {
    const played = readOne(moves);
    const position = positionOf(played);
    expect(played.moves).toEqual(words(moves));
    expect(positionOf(readOne(position))).toBe(position);
  });
});
