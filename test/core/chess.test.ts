import { describe, expect, test } from "vitest";
import { chess } from "#core/games/chess/game";
import { stateAfter } from "../support/games";

const dragon = chess.rules({ variant: "dragon" });
const classic = chess.rules({ variant: "classic" });
const reasonAfter = (rules, moves, start?) =>
  rules.outcome(stateAfter(rules, moves, start))?.reason;

describe("repetition", () => {
  const shuffle = "a5a4 h1h2 a4a5 h2h1";

  test("an en passant that a pin forbids leaves the position the same", () => {
    const pinned = "8/3p4/8/K3P2r/8/8/8/7k b - - 0 1";
    expect(reasonAfter(classic, `d7d5 ${shuffle}`, pinned)).toBeUndefined();
    expect(reasonAfter(classic, `d7d5 ${shuffle} ${shuffle}`, pinned)).toBe("repetition");
  });

  test("an en passant that is legal makes it a different one", () => {
    const free = "8/3p4/8/K3P3/8/8/8/7k b - - 0 1";
    expect(reasonAfter(classic, `d7d5 ${shuffle} ${shuffle}`, free)).toBeUndefined();
    expect(reasonAfter(classic, `d7d5 ${shuffle} ${shuffle} a5a4`, free)).toBe("repetition");
  });

  test("a lost castling right makes it a different one", () => {
    const start = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    const there = "h1h2 e8e7 h2h1 e7e8";
    expect(reasonAfter(classic, `${there} ${there}`, start)).toBeUndefined();
    expect(reasonAfter(classic, `${there} ${there} h1h2`, start)).toBe("repetition");
  });

  test("what is remembered stays short, however long the game", () => {
    const state = stateAfter(classic, "g1f3 g8f6 f3g1 f6g8 ".repeat(100));
    expect(state.earlier.length).toBeLessThan(100);
  });
});

test.each([
  ["bare kings", "10", true],
  ["one knight", "N9", true],
  ["bishops of both sides on one colour", "B3b1B3", true],
  ["bishops on both colours", "Bb8", false],
  ["two knights", "NN8", false],
  ["a knight each", "Nn8", false],
  ["a knight against a bishop", "Nb8", false],
  ["a lone dragon", "D9", false],
  ["a pawn", "P9", false],
])("insufficient material: %s", (_, rank, isDrawn) => {
  const start = `7k2/10/10/10/10/${rank}/10/10/10/9K w - - 0 1`;
  expect(reasonAfter(dragon, "", start)).toBe(isDrawn ? "insufficient-material" : undefined);
});

test.each([
  ["De3", "d1e3", undefined],
  ["R10a5", "a10a5", "R9/10/10/7k2/10/10/10/10/10/R8K w - - 0 1"],
  ["b10=D+", "b9b10d", "10/1P1k6/10/10/10/10/10/10/10/K9 w - - 0 1"],
  ["O-O", "f1i1", "5k4/10/10/10/10/10/10/10/10/R4K3R w KQ - 0 1"],
  ["bxc4", "b5c4", "5k4/10/10/10/10/1pP7/10/10/10/5K4 b - c4 0 1"],
  ["Dc8#", "e7c8", "k9/10/10/4D5/10/10/10/10/10/9K w - - 0 1"],
])("people read %s for %s", (san, move, start) => {
  expect(dragon.notation(stateAfter(dragon, "", start), move)).toBe(san);
});

describe("reading a position", () => {
  test.each([
    ["8/8/8/8/8/8/4K3 w - - 0 1", "size"],
    ["4k4/8/8/8/8/8/8/4K3 w - - 0 1", "size"],
    ["4k3/8/8/8/8/8/8/D3K3 w - - 0 1", "piece"],
    ["4k3/8/8/8/8/8/8/4K3 x - - 0 1", "side"],
    ["8/8/8/8/8/8/8/4K3 w - - 0 1", "kings"],
    ["4k3/8/8/8/8/8/8/K3K3 w - - 0 1", "kings"],
    ["P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn"],
    ["4k3/8/8/8/8/8/8/K3R3 w - - 0 1", "check"],
    ["8/8/8/8/8/8/8/Kk6 w - - 0 1", "check"],
    ["4k3/8/8/8/8/8/8/4K3 w X - 0 1", "castling"],
    ["4k3/8/8/8/8/8/8/4K3 w - e4 0 1", "en-passant"],
    ["4k3/8/8/8/8/8/8/4K3 w - j6 0 1", "en-passant"],
    ["4k3/8/8/8/8/8/8/4K3 w - - -1 1", "counters"],
    ["4k3/8/8/8/8/8/8/4K3 w - - 0 1 1", "counters"],
  ])("%s is refused for its %s", (fen, problem) => {
    expect(classic.parseStart(fen).error).toMatchObject({ code: "bad-position", problem });
  });

  test.each([
    ["4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"],
    ["4k3/8/8/8/3p4/8/8/4K3 b - e3 0 1", "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1"],
    ["4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"],
    [" 4k3/8/8/8/8/8/8/4K2R  w\n", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"],
  ])("%j is tidied to %s", (given, tidy) => {
    expect(classic.parseStart(given).value.position).toBe(tidy);
  });

  test("only the listed en passant cell is open", () => {
    const state = stateAfter(dragon, "", "5k4/10/10/10/10/1pP7/3p6/10/10/5K4 b - c3 0 1");
    expect(dragon.legalMoves(state)).toContain("d4c3");
    expect(dragon.legalMoves(state)).not.toContain("b5c4");
  });

  test("the largest move number can still be played on", () => {
    const state = stateAfter(classic, "e8e7 h1h2 e7e8", "4k3/8/8/8/8/8/8/4K2R b - - 0 999999999");
    expect(state.position).toBe("4k3/8/8/8/8/8/7R/4K3 w - - 3 999999999");
  });
});
