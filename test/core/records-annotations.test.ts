import { expect, test } from "vitest";
import { writeGames } from "#core/records/write";
import { readOne } from "../support/records";
import { HOST_IS_STUCK } from "../support/table";

const CHESS = `[Event "Spring \\"Open\\""]
{Before} 1. e4! {King's\npawn} (1. d4 d5 (1... Nf6 $14 ; Indian\n) 2. c4) (1. c4) e5 2. Nf3 * {After}`;
const CARO = "(;GM[4]EV[Cup]C[Before];B[hh]C[a\\]\nb](;W[ii];B[jj])(;W[aa]C[far](;B[bb])(;B[cc])))";

test("PGN's comments, glyphs and variations are kept by ply, with the API's moves", () => {
  const { event, annotations } = readOne(CHESS);
  expect(event).toBe('Spring "Open"');
  expect(annotations).toEqual({
    0: [{ comment: "Before" }],
    1: [
      { glyph: 1 },
      { comment: "King's pawn" },
      ...["(", "d2d4", "d7d5", "(", "g8f6", { glyph: 14 }, { comment: "Indian" }, ")", "c2c4", ")"],
      ...["(", "c2c4", ")"],
    ],
    3: [{ comment: "After" }],
  });
});

test("SGF's branches become variations beside the move that they replace", () => {
  const { event, annotations } = readOne(CARO);
  expect(event).toBe("Cup");
  expect(annotations).toEqual({
    0: [{ comment: "Before" }],
    1: [{ comment: "a]\nb" }],
    2: ["(", "a15", { comment: "far" }, "b14", "(", "c13", ")", ")"],
  });
});

test("a variation that cannot be played is kept as a comment from there on", () => {
  expect(readOne("1. e4 (1. d4 Ke3 2. c4 (2. a3)) e5").annotations).toEqual({
    1: ["(", "d2d4", { comment: "Ke3 c4 ( a3 )" }, ")"],
  });
});

test.each([
  CHESS,
  CARO,
  `${HOST_IS_STUCK}\n1... a4 {forced pass} (1... b4 2... c4) 2... b4`,
  `1. e4 {${"so [%clk 0:01:00] 100 % ".repeat(20)}} e5`,
  `1. e4 ${"(1. d4 ".repeat(3000)}${")".repeat(3000)}`,
])("the annotations of game %# are written, and read back the same", (text) => {
  const record = readOne(text);
  expect(record.annotations).toBeDefined();
  expect(readOne(writeGames([record]).text)).toEqual(record);
});

test("they are written as PGN's export format has them", () => {
  expect(writeGames([readOne("1. e4!? {Open} (1. d4 d5) e5 2. Nf3 Nc6")]).text).toContain(
    "\n1. e4 $5 {Open} ( 1. d4 d5 ) 1... e5 2. Nf3 Nc6 *\n",
  );
});
