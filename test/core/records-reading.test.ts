// Files as other programs and people write them.
import { describe, expect, test } from "vitest";
import { words } from "../support/games";
import { opened, read, readOne } from "../support/records";
import { ATAXX, HOST_IS_STUCK } from "../support/table";

const CLASSIC = { variant: "classic" };
const DRAGON = { variant: "dragon" };

describe("line ends", () => {
  const NAME = "Šárka O’Neil";
  const SAMPLES = {
    pgn: `[White "${NAME}"]\n[Result "*"]\n\n1. e4 ; best\ne5 *\n`,
    sgf: `(;GM[4]SZ[15]PB[${NAME}]\n;B[hh];W[ii])\n`,
    psq: `Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,5\n${NAME}\nMinh\n-1\n`,
  };
  const WAYS = {
    "a byte order mark": (text) => `\ufeff${text}`,
    CRLF: (text) => text.replaceAll("\n", "\r\n"),
    "CR alone": (text) => text.replaceAll("\n", "\r"),
    "no final newline": (text) => text.trimEnd(),
    "blank lines first": (text) => `\n \n${text}`,
  };
  test.each(Object.entries(WAYS))("%s gives the same game", (_, save) => {
    for (const sample of Object.values(SAMPLES)) {
      const plain = readOne(sample);
      expect([plain.names[0], plain.moves.length]).toEqual([NAME, 2]);
      expect(readOne(save(sample))).toEqual(plain);
    }
  });
});

describe("chess", () => {
  const ITALIAN = words("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1");
  test.each([
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O",
    "1.e4 e5 2.Nf3 Nc6 3.Bc4 Nf6 4.0-0 *",
    "1. e4 1.... e5 2. Nf3 2...Nc6 3 Bc4 3… Nf6 4. O–O",
    "1. e4!? e5?? 2. Nf3 $1 Nc6$14 3. Bc4 ! +- Nf6 +/= 4. O-O!",
    "{First (a comment; [so]} 1. e4 {1-0\n[%clk 0:01]} e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O * {last}",
    "1. e4 (1. d4 d5 (1... Nf6 {)} (1... f5 1-0)) 2. c4) e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O",
    "% escaped\n1. e4 e5 ; 2. d4 { (\n2. Nf3 Nc6 3. Bc4 Nf6 4. O-O",
    "e4, e5, ♘f3, ♞c6, Bc4, nf6, o-o",
    "1. e2-e4 e7-e5 2. Ng1-f3 Nbc6 3. Bf1c4 N8f6 4. OO",
    ITALIAN.join(" "),
    `position startpos moves ${ITALIAN.join(" ")}`,
  ])("%j has the same main line", (text) => {
    expect(readOne(text)).toMatchObject({ options: CLASSIC, start: null, moves: ITALIAN });
  });

  const ROOKS = "R9/1P8/10/7k2/10/10/10/10/10/R4K4 w - - 0 1";
  test.each([
    ["8/4P3/8/8/8/8/k7/4K3 w - -", "e8Q", "e7e8q"],
    ["8/4P3/8/8/8/8/k7/4K3 w - -", "e8=N+", "e7e8n"],
    ["4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6 e.p.", "e5d6"],
    ["4k3/8/8/8/8/2p5/1P1B4/4K3 w - -", "bxc3", "b2c3"],
    ["4k3/8/8/8/8/2p5/1P1B4/4K3 w - -", "Bxc3", "d2c3"],
    ["4k3/8/8/8/8/8/8/R3K2R w KQ -", "0-0-0", "e1c1"],
    [ROOKS, "a10b10", "a10b10"],
    [ROOKS, "b9b10q", "b9b10q"],
    [ROOKS, "b10=D", "b9b10d"],
    [ROOKS, "R10a5", "a10a5"],
    [ROOKS, "R1a5", "a1a5"],
  ])("after %s, %s is %s", (fen, text, move) => {
    for (const file of [`[FEN "${fen}"]\n1. ${text}`, `${fen}\n${text}`, `${fen} moves ${text}`]) {
      expect(readOne(file).moves).toEqual([move]);
    }
  });

  test.each([
    ["a repetition", `${"Nf3 Nf6 Ng1 Ng8 ".repeat(3)} e4`, 13],
    ["the fiftieth move", "4k3/8/8/8/8/8/P7/4K3 w - - 99 80\nKd1 Kd8 a4", 3],
    ["the last chance to mate", "4k3/8/8/8/8/8/4p3/4K3 w - -\nKxe2 Kd8 Kd1", 3],
  ])("a game that goes on past %s is read whole", (_, text, plies) => {
    const record = readOne(`${text} 0-1`);
    expect([record.moves.length, record.result.winner, opened(record).ok]).toEqual([
      plies,
      1,
      true,
    ]);
  });

  test("tags give the names, date, round and result", () => {
    const text = `[Event "?"][White "Lan "the Rook" Trần"][Black "\u202e${"x".repeat(50)}"]
      [Date "1999.??.??"][Round "3"][Termination "Minh won on time"][Variant "Standard"]
      [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"] 1. e4 0–1`;
    expect(readOne(text)).toEqual({
      game: "chess",
      options: CLASSIC,
      start: null,
      moves: ["e2e4"],
      names: ['Lan "the Rook" Trần', "x".repeat(40)],
      date: "1999",
      round: 3,
      result: { winner: 1, reason: "timeout" },
    });
  });

  test("a mate needs no result to be whole", () => {
    const { result } = readOne('[Result "0-1"]\n1. f3 e5 2. g4 Qh4#');
    expect(result).toEqual({ winner: 1, reason: "checkmate" });
  });
});

test.each([
  '[Event "a"]\n1. e4 e5 1-0\n\n[Event "b"]\n1. d4 *',
  '[Event "a"]\n1. e4 e5\n[White "b"]\n1. d4',
  "1. e4 e5 ½-½ 1. d4 *",
  "1. e4 e5\n\n1. d4",
  "(;GM[4];B[aa];W[bb])\n(;GM[4];B[cc])",
  "Piskvorky 20x20, 11:11, 0\n1,1,0\n2,2,0\n-1\nPiskvorky 15x15, 11:11, 0\n3,3,0",
])("%j holds two games", (text) => {
  expect(read(text).map(({ moves }) => moves.length)).toEqual([2, 1]);
});

test.each([(fen) => fen, (fen) => `[FEN "${fen}"]`])(
  "each of several positions is a game",
  (line) => {
    const starts = ["4k3/8/8/8/8/8/8/R3K3 w - - 0 1", HOST_IS_STUCK];
    expect(read(starts.map(line).join("\n")).map(({ start }) => start)).toEqual(starts);
  },
);

test.each([
  ["e4 e5", "chess", CLASSIC],
  ["e5 e6", "chess", DRAGON],
  ['[Variant "Dragon chess"] 1. Nc3 Nc8 *', "chess", DRAGON],
  ["5k4/10/10/10/10/10/10/10/10/R4K4 w", "chess", DRAGON],
  ["b9 j10h8", "clone", { size: 10, reach: 2 }],
  ["1. g2 a1a3", "clone", ATAXX],
  ["x5o/7/7/3-3/7/7/o5x o", "clone", ATAXX],
  ["x8o/10/10/10/10/10/10/10/10/o8x x", "clone", { size: 10, reach: 2 }],
  ["x8o/10/10/10/10/10/10/10/10/o6xxx x", "clone", { size: 10, reach: 2 }],
  ["x2o6/10/10/10/10/10/10/10/10/10 x 0 1\nb10 e10", "clone", { size: 10, reach: 1 }],
  ['[Variant "Ataxx"][FEN "x7o/9/9/9/9/9/9/9/o7x x"]', "clone", { size: 9, reach: 1 }],
  ["10/10/10/10/4xo4/10/10/10/10/10 x", "caro", { size: 10, rule: "freestyle" }],
  ["f6 g7", "caro", { size: 12, rule: "freestyle" }],
  ["1. H8 2. m9", "caro", { size: 15, rule: "freestyle" }],
  ["a1 t20", "caro", { size: 20, rule: "freestyle" }],
  ["a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 a7", "caro", { size: 12, rule: "exact" }],
])("%j is recognised as %s %o", (text, game, options) => {
  expect(readOne(text)).toMatchObject({ game, options });
});

describe("Ataxx PGN", () => {
  test("Black is the first player, 1-0 is their win, and the FEN may lack its counters", () => {
    const text = `[Date "2024-03-09 10:15"]\n[White "Second"]\n[Black "First"]\n[Result "1-0"]
[FEN "x5o/7/7/7/7/7/o5x x"]\n\n1. a7c5 { movetime 5 } 1... a2 2. g1g2 1-0`;
    expect(readOne(text)).toEqual({
      game: "clone",
      options: ATAXX,
      start: null,
      moves: ["a7c5", "a2", "g2"],
      names: ["First", "Second"],
      date: "2024-03-09",
      round: null,
      result: { winner: 0, reason: null },
      annotations: { 1: [{ comment: "movetime 5" }] },
    });
  });

  test.each(["a4 0000 b4 0000", "a4 b4", "1... a4 2. pass b4 3. --"])(
    "forced passes are kept or put in: %s",
    (moves) => {
      expect(readOne(`${HOST_IS_STUCK}\n${moves}`).moves).toEqual(words("a4 0000 b4 0000"));
    },
  );
});

describe("gomoku", () => {
  test(".psq counts from 1 at the top left, and may end with names and a status", () => {
    const text = "Piskvorky 20x20, 11:11, 0\n1,1,0\n20,3,1500\nA.zip\nB.zip\n-1\n1,Standard\n";
    const record = readOne(text);
    expect(record).toMatchObject({
      game: "caro",
      options: { size: 20, rule: "exact" },
      moves: ["a20", "t18"],
      names: ["A.zip", "B.zip"],
    });
    expect(readOne(text.replace("11, 0", "11, 1")).names).toEqual(["B.zip", "A.zip"]);
  });

  test.each([
    "(;GM[4];B[ab];W[oo];B[hh])",
    "(;GM[1]FF[4]SZ[15]KM[6.5]RU[Japanese];B[ab];W[oo];B[hh])",
    "( ;GaMe[4]SZ[15:15]C[(;B[cc\\]) \\\\]\n;B [ab] (;W[oo](;B[hh])(;B[ii]))(;W[aa]))",
    "(;GM[4]AB[ab]AW[oo];B[hh])",
    "(;GM[4]AB[ab];W[oo];B[hh])",
  ])("%j has the same main line", (text) => {
    expect(readOne(text)).toMatchObject({
      options: { size: 15, rule: "freestyle" },
      start: null,
      moves: ["a14", "o1", "h8"],
    });
  });

  test("GM[1] on a Go board is gomoku while nothing else says Go", () => {
    expect(readOne("(;GM[1]SZ[19]KM[0];B[jj])").moves).toEqual(["j10"]);
  });

  test("a rectangle of stones is set up whole", () => {
    expect(readOne("(;GM[4]AB[aa:bb]AW[ee:eg])").moves.toSorted()).toEqual(
      words("a14 a15 b14 b15 e10 e11 e9"),
    );
  });

  test("White is side 0 if White begins", () => {
    expect(readOne("(;GM[4]PB[Lan]PW[Minh]RE[W+Resign];W[hh];B[ii])")).toMatchObject({
      names: ["Minh", "Lan"],
      result: { winner: 0, reason: "resignation" },
    });
  });
});
