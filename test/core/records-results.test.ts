// Results that PGN does not allow but arbiters' programs write, and comments that were left open.
import { describe, expect, test } from "vitest";
import { writeGames } from "#core/records/write";
import { read, readOne } from "../support/records";

/** White could castle next. */
const ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";
const NEXT_GAME = '[Event "League"]\n[Result "1-0"]\n\n1. d4 d5 2. c4 1-0\n';
const game = (result, moves) => `[Event "League"]\n[Result "${result}"]\n\n${moves}\n`;

const ODD_RESULTS = [
  ...["0-0", "0–0", "0 - 0", "0:0", "0F-0F", "0f-0f", "0-0 ff", "--", "-/-", "-:-", "---", "- - -"]
    .concat("1/2-0", "0-1/2", "½-0", "0-½", "0.5-0", "0-0.5", "1-1")
    .map((spelling) => [spelling, null]),
  ...["+/-", "+-", "+:-", "+--", "+ - -", "1F-0F", "1-0 ff", "1-0ff", "1-0 (forfeit)", "2-0"].map(
    (spelling) => [spelling, { winner: 0, reason: null }],
  ),
  ...["-/+", "-+", "-:+", "--+", "- - +", "0F-1F", "0-2"].map((spelling) => [
    spelling,
    { winner: 1, reason: null },
  ]),
  ...["0.5-0.5", "0,5:0,5"].map((spelling) => [spelling, { winner: null, reason: null }]),
];

describe.each(ODD_RESULTS)("the result %s", (spelling, result) => {
  test.each([
    [ITALIAN, 6],
    [`${ITALIAN} 4. Nc3 Nf6 5. d3`, 9],
    ["", 0],
  ])("is no part of the moves %j", (moves, plies) => {
    for (const ending of [spelling, "*"]) {
      const file = game(spelling, `${moves} ${ending}`);
      const [alone, first, second] = [...read(file), ...read(`${file}\n${NEXT_GAME}`)];
      expect(alone, file).toMatchObject({ moves: { length: plies }, result });
      expect(alone.annotations).toBeUndefined();
      expect(first).toEqual(alone);
      expect(second).toMatchObject({ moves: { length: 3 }, result: { winner: 0 } });
    }
  });
});

describe("0-0", () => {
  test.each([
    [game("0-0", `${ITALIAN} 4. 0-0 0-0`), 7],
    [game("0-0", `${ITALIAN} 4. 0-0`), 7],
    [game("0-0", `${ITALIAN} 4. 0-0 Nf6 5. d3 0-0 0-0`), 10],
    [game("0-0", `${ITALIAN} 4. 0-0 Nf6 5. d3 0-0 *`), 10],
    [game("1-0", `${ITALIAN} 0-0 1-0`), 7],
    [`${ITALIAN} 4. 0 - 0 Nf6 5. d3 0-0`, 10],
    ["e4 e5 Nf3 Nc6 Bc4 Bc5 0-0", 7],
  ])("is castling in %j", (text, plies) => {
    const { moves } = readOne(text);
    expect([moves.length, moves[6]]).toEqual([plies, "e1g1"]);
  });

  test.each([`${ITALIAN} 0-0`, game("*", `${ITALIAN} 0-0`), game("-/-", `${ITALIAN} 0-0`)])(
    "is a result where a move would have had its number: %j",
    (text) => expect(readOne(text)).toMatchObject({ moves: { length: 6 }, result: null }),
  );

  test.each([
    game("*", "1. e4 e5 2. Nf3 0-0"),
    '[White "Lan"] 1. e4 e5 2. Nf3 0-0',
    game("0-0", "1. e4 e5 2. Nf3 0-0\n\nThanks to all."),
  ])("is a result where it ends a game with tags and cannot be played: %j", (text) => {
    expect(readOne(text)).toMatchObject({ moves: { length: 3 }, result: null });
  });

  test("is still refused where it is a move that cannot be played", () => {
    expect(readOne("1. e4 e5 2. 0-0")).toMatchObject({ problem: "illegal-move", move: "0-0" });
    expect(readOne(game("1-0", "1. e4 0-0 1-0")).problem).toBe("illegal-move");
  });

  test("leaves the comment after it to the game", () => {
    expect(readOne(game("0-0", "1. e4 0-0 {Both left}")).annotations).toEqual({
      1: [{ comment: "Both left" }],
    });
  });

  test("needs no moves, and no second mention after them", () => {
    expect(readOne(game("0-0", ""))).toMatchObject({ moves: [], result: null });
    expect(readOne(game("0-0", "1. e4"))).toMatchObject({ moves: ["e2e4"], result: null });
  });
});

describe("a comment that is never closed", () => {
  test.each([
    "1. e4 {Best e5 2. Nf3 Nc6 {Solid} 3. Bb5 a6 1-0",
    "1. e4 {Best) e5 2. Nf3! $14 {Solid} Nc6 1-0",
    "1. e4 {Best 1... e5 (1... c5) {The last word} 1-0",
    "1. e4 {[%clk 0:03:00] 1... e5\n{[%clk 0:02:59]} 2. Nf3 1-0",
  ])("is named with its line, though a later one is closed: %j", (moves) => {
    const [refusal, next] = read(`${game("1-0", moves)}\n${NEXT_GAME}`);
    expect(refusal).toMatchObject({ problem: "unclosed-comment", line: 4 });
    expect(refusal.message).toMatch(/^Game 1, line 4, "\{.*": This comment is never closed/);
    expect(next.moves).toHaveLength(3);
  });

  test("is named where it runs to the end of the game", () => {
    expect(readOne("1. e4 {Best e5 2. Nf3 1-0")).toMatchObject({
      problem: "truncated",
      cause: "comment",
    });
  });

  test("is named in SGF", () => {
    expect(readOne("(;GM[4];B[hh]C[Best;W[ii];B[jj])").problem).toBe("unclosed-comment");
  });

  test("is not a closed one that holds a brace", () => {
    expect(readOne("1. e4 {A smile :-{ for you} e5").moves).toHaveLength(2);
  });

  test("is never written", () => {
    const { text } = writeGames([readOne("1. e4 ; or 1. d4 {solid}\ne5")]);
    expect(readOne(text).annotations).toEqual({ 1: [{ comment: "or 1. d4 (solid)" }] });
  });
});
