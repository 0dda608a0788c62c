// Files and links as particular sites and programs write them.
import { describe, expect, test } from "vitest";
import { writeGames } from "#core/records/write";
import { words } from "../support/games";
import { read, readOne } from "../support/records";

describe("an SGF with no GM", () => {
  const littleGolem = (root, moves) =>
    readOne(`(;FF[4]${root}PB[Lan]PW[Minh]SO[http://www.littlegolem.com]${moves})`);

  test.each([
    ["Hex", "EV[hex.ch.9.1.2]SZ[13]RE[B]", ";W[bl];B[gg];W[ei]"],
    ["Hex", "EV[hex.ld.DEFAULT]SZ[15]", ";W[bl];B[swap]"],
    ["Havannah", "EV[havannah.in.size10.4]SZ[10]RU[LG]", ";W[E1];B[D3]"],
    ["Go", "EV[go19.ch.3.1.1]SZ[19]", ";B[pd];W[dp]"],
    ["Go", "EV[null]KM[5.5]SZ[9]", ";B[ee]"],
    ["Twixt", "EV[twixt]SZ[24]", ";b[kg];r[ki]"],
    ["Connect6", "EV[connect6.ch.2.1.1]", ";B[j10];W[j9l11]"],
    ["Reversi", "EV[reversi.mc.2020.jan.1.1]SZ[10]", ";B[de];W[df]"],
    ["slither", "EV[slither.ch.1.1.1]SZ[15]", ";B[hh];W[ii]"],
    ["Little Golem, unnamed", "EV[null]SZ[13]", ";W[bl];B[gg]"],
    ["Little Golem, unnamed", "SZ[15]", ";W[bl];B[gg]"],
  ])("from Little Golem is refused as %s: %s", (value, root, moves) => {
    expect(littleGolem(root, moves)).toMatchObject({
      problem: "unsupported",
      field: "game",
      value,
    });
  });

  test.each([
    ["Hex", "EV[Hex Cup]SZ[11]"],
    ["Go", "SZ[19]BR[3d]"],
    ["Go", "SZ[13]RE[W+12]"],
    ["Go", "SZ[9]KM[-0.5]"],
    ["Go", "SZ[9];B[ee];W[]"],
  ])("from elsewhere is refused as %s: %s", (value, root) => {
    expect(readOne(`(;${root};B[cc])`)).toMatchObject({ field: "game", value });
  });

  test.each([
    ["EV[gomoku.ch.9.1.2]SZ[15]RE[B]", "", null],
    ["EV[gomoku.ld.DEFAULT]SZ[19]RU[LG]", ";W[resign]", "resignation"],
    ["EV[null]SZ[15]RE[B]", ";W[resign]", "resignation"],
  ])("opens if it is Little Golem's gomoku: %s", (root, ending, reason) => {
    expect(littleGolem(root, `;B[hh];W[ii];B[hi]${ending}`)).toMatchObject({
      game: "caro",
      moves: { length: 3 },
      names: ["Lan", "Minh"],
      result: { winner: 0, reason },
    });
  });

  test.each(["EV[Go club night]", "EV[Hexham Open]", "GM[4]EV[Hex Cup]", "SZ[19]RE[B+1]"])(
    "opens with %s",
    (root) => expect(readOne(`(;${root};B[hh])`).game).toBe("caro"),
  );
});

test.each([
  ["h8i9h10g9h9", 15],
  ["h8 i9 h10", 15],
  ["1. H8 2. I9", 15],
  ["j10 k11 j11", 19],
  ["k11j10j11", 20],
  ["h8 i9 r3", 19],
  ["j10 t1", 20],
  ["c3d4e5", 15],
  ["f6g7g6", 12],
  ["g7 h8 i9", 12],
  ['[Variant "gomoku"][Size "19"] 1. h8 i9 *', 19],
])("%j is on a board of size %i", (text, size) => {
  expect(readOne(text)).toMatchObject({ game: "caro", options: { size } });
});

describe("a link to Gomoku Calculator", () => {
  test.each([
    "https://www.gomocalc.com/#/h8i9h10g9h9m13\n",
    "gomocalc.com/#/H8I9H10G9H9M13",
    "http://gomocalc.com/#h8i9h10g9h9m13/",
    "https://www.gomocalc.com/index.html?from=chat#/h8i9h10g9h9m13?x=1",
    "https://www.gomocalc.com/%23/h8i9h10g9h9m13",
    "https://www.gomocalc.com/#/h8%20i9,h10-g9h9m13",
    "Look at [this game](https://www.gomocalc.com/#/h8i9h10g9h9m13).",
    "<https://www.gomocalc.com/#/h8i9h10g9h9m13>",
    "[url]https://www.gomocalc.com/#/h8i9h10g9h9m13[/url]",
    "[InternetShortcut]\r\nURL=https://www.gomocalc.com/#/h8i9h10g9h9m13\r\n",
  ])("opens from %j", (text) => {
    expect(readOne(text)).toMatchObject({
      options: { size: 15, rule: "freestyle" },
      moves: words("h8 i9 h10 g9 h9 m13"),
    });
  });

  const link = (moves) => `https://www.gomocalc.com/#/${moves}`;
  test.each([
    ["e4", { size: 15 }],
    ["f6g7", { size: 15 }],
    ["j10k11", { size: 19 }],
    ["h8t20", { size: 20 }],
    ["a1a9b1c9c1e9e1g9f1i9d1a7", { size: 15, rule: "exact" }],
  ])("with %s is Caro under %o", (moves, options) => {
    expect(readOne(link(moves))).toMatchObject({ game: "caro", options });
  });

  test("is one game of several, and its fault is named", () => {
    expect(read(["h8i9", "h8h8", "h8i9j", "k11v22"].map(link).join("\n"))).toMatchObject([
      { moves: ["h8", "i9"] },
      { problem: "illegal-move", move: "h8" },
      { problem: "unreadable-move", move: "j" },
      { problem: "unsupported", field: "size" },
    ]);
    expect(readOne(link("settings")).problem).toBe("unrecognised");
  });

  test("in a game's tag or comment is not the game", () => {
    expect(readOne(`[Site "${link("h8")}"] 1. e4 {${link("h8")}} *`).game).toBe("chess");
  });
});

describe("the last lines of a .psq", () => {
  const psq = (footer, { moves = "8,8 9,8 8,9 9,9 7,7", begins = 0 } = {}) =>
    readOne(`Piskvorky 15x15, 11:11, ${begins}\n${words(moves).join(",100\n")},100\n${footer}`);
  const NAMES = "HERON.zip\nOTTER.zip\n";

  test.each([
    ["1,Freestyle15_1", 0, "freestyle"],
    ["2,Standard2", 1, "exact"],
    ["0,Fastgame", null, "freestyle"],
    ["2,Caro", 1, "exact-blocked"],
    ["1,Gomocup2024_caro", 0, "exact-blocked"],
    ["1,WinterStandard", 0, "exact"],
    ["0,AutumnCup", null, "freestyle"],
    ["2,Carolina Open", 1, "freestyle"],
    ["1,2024 Cup, final", 0, "freestyle"],
    ["2,Кубок", 1, "freestyle"],
    ["1,2024", 0, "freestyle"],
  ])("%s gives the winner %s and the rule %s", (line, winner, rule) => {
    expect(psq(`${NAMES}-1\n${line}`)).toMatchObject({
      options: { rule },
      moves: { length: 5 },
      result: { winner, reason: null },
      event: line.slice(2),
    });
  });

  test.each(["-1\n2,Cup", "2,Cup", `${NAMES}2, Cup`, `${NAMES}-1\n2,`, `${NAMES}-1\n2`])(
    "%j names the second player as the winner",
    (footer) => expect(psq(footer).result.winner).toBe(1),
  );

  test.each(["-1", "0", `${NAMES}1`, `${NAMES}-1\n-1,Cup`])("%j names no winner", (footer) => {
    expect(psq(footer)).toMatchObject({ moves: { length: 5 }, result: null });
  });

  test("the winner stays with their name when the second player began", () => {
    const { names, result } = psq(`${NAMES}-1\n1,Cup`, { begins: 1 });
    expect(names[result.winner]).toBe("HERON.zip");
  });

  test.each([
    [1, "HERON.zip"],
    [3, "OTTER.zip"],
    [4, "HERON.zip"],
  ])("after %i stones that took no time, 1 means %s", (opening, winner) => {
    const moves = words("8,8 9,8 8,9 9,9 7,7 5,5").map(
      (move, at) => `${move},${at < opening ? 0 : 90}`,
    );
    const { names, result } = readOne(
      `Piskvorky 15x15, 11:11, 0\n${moves.join("\n")}\n${NAMES}-1\n1,Cup`,
    );
    expect(names[result.winner]).toBe(winner);
  });

  test("a move on a taken square is left out if it is how the game was lost", () => {
    const moves = "8,8 9,8 8,9 8,8";
    expect(psq(`${NAMES}-1\n1,Cup`, { moves }).moves).toHaveLength(3);
    expect(psq(`${NAMES}-1\n2,Cup`, { moves }).problem).toBe("illegal-move");
  });

  test("in Gomocup's Caro, play goes on past a six and a blocked five to a five that wins", () => {
    const moves =
      "1,1 3,5 2,1 9,5 3,1 12,1 5,1 14,3 6,1 12,9 4,1 14,11 " +
      "4,5 3,12 5,5 4,12 6,5 5,12 7,5 6,12 8,5 14,7 1,14 7,12";
    for (const tournament of ["Caro", "AutumnCup"]) {
      expect(psq(`${NAMES}-1\n2,${tournament}`, { moves })).toMatchObject({
        options: { rule: "exact-blocked" },
        moves: { length: 24 },
        result: { winner: 1, reason: "five" },
      });
    }
  });
});

describe("a chess Variant tag", () => {
  const NO_QUEEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1";
  const under = (variant) => readOne(`[Variant "${variant}"][FEN "${NO_QUEEN}"] 1. e4 e5 0-1`);

  test.each([
    "Odds Chess",
    "odds",
    "Queen odds",
    "Handicap",
    "From Position",
    "Custom Position",
    "Set-up",
    "Thematic",
    "Standard (from position)",
    "Orthodox",
  ])("%s is classic chess", (variant) => {
    expect(under(variant)).toMatchObject({
      options: { variant: "classic" },
      start: NO_QUEEN,
      result: { winner: 1 },
    });
  });

  test.each(["Chess960", "Atomic odds", "Three-check", "King of the Hill", "Crazyhouse"])(
    "%s has other rules",
    (value) => expect(under(value)).toMatchObject({ field: "variant", value }),
  );

  test("that gives odds needs the position which shows them", () => {
    expect(readOne('[Variant "Queen odds"] 1. e4 *').field).toBe("variant");
  });
});

describe("a Caro position", () => {
  const POSITION = "9/9/9/4o4/3xx4/9/9/9/9 o";

  test.each([
    [POSITION, 3, 3],
    [`${POSITION}\nc5 {Forced} (f5) f5`, 3, 5],
    ["(;GM[4]AB[hh][ii]AW[hi][aa]C[Find the win];B[jj]C[Yes])", 4, 5],
  ])("%j tells its stones from its moves, also once it is saved", (text, setupPlies, plies) => {
    const record = readOne(text);
    expect(record).toMatchObject({ setupPlies, moves: { length: plies } });
    expect(readOne(writeGames([record]).text)).toEqual(record);
  });

  test("has no last move for a variation to replace", () => {
    expect(readOne(`${POSITION}\n(a1) c5`).annotations).toEqual({ 3: [{ comment: "( a1 )" }] });
  });
});
