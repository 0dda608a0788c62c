// Why the review says that a move was bad.

import { describe, expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { EXPLAINERS } from "../../scripts/engines";
import { explain } from "../../web/games/explain";
import { isBorneOut } from "../support/claims";
import { markedMovesOf } from "../support/explained-games";
import { stateAfter, words } from "../support/games";

/** This claims a forced win both ways, which is no more trusted than a line is. */
const EVERYTHING = { withBest: 1, withPlayed: 0 };
const BLUNDER = { withBest: 0.7, withPlayed: 0.2 };
const SLIP = { withBest: 0.53, withPlayed: 0.47 };
const LOSING_WHEN_LOST = { withBest: 0.02, withPlayed: 0 };

/**
 * `expected` is the move played, and then what a computer might expect. Returns the reason for the
 * first of the `losses` that has one. Its sentence is checked too.
 */
function reasonFor(game, chosen, position, expected, best, losses = [EVERYTHING, SLIP]) {
  const { start, moves = "" } = position;
  const setting = { game, options: { ...GAMES[game].defaults, ...chosen } };
  const state = stateAfter(GAMES[game].rules(setting.options), moves, start);
  const [move, ...refutation] = words(expected);
  for (const loss of losses) {
    const appraisal = { best, refutation, ...loss };
    const explanation = explain(EXPLAINERS[game], setting.options, state, move, appraisal);
    if (!explanation) continue;
    expect(isBorneOut(setting, { state, move, appraisal, explanation })).toBe(true);
    return explanation.reason.join(" ").replace(`${game}.`, "");
  }
  return "nothing";
}

describe("in chess", () => {
  const classic = (...rest) => reasonFor("chess", { variant: "classic" }, ...rest);

  test.each([
    ["allowsMate 1", "r5k1/5ppp/8/8/8/8/1P3PPP/6K1", "b2b3 a8a1", "h2h3"],
    ["allowsMate 2", "r5k1/5ppp/8/8/8/8/1P2RPPP/6K1", "b2b3 a8a1", "h2h3"],
    ["missesMate 1", "6k1/5ppp/8/8/8/8/8/R5K1", "a1a2", "a1a8"],
    ["missesMate 2", "6k1/4rppp/8/8/8/8/7P/R5K1", "a1a2", "a1a8"],
    ["stalemate", "7k/8/8/6Q1/8/8/8/K7", "g5g6", "a1b2"],
    ["hangs q", "6k1/5ppp/4p3/8/8/8/5PPP/3Q2K1", "d1d5 e6d5", "d1d2"],
    ["trades q p", "6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1", "d1d5 e6d5", "d1d2"],
    ["allowsFork k r", "6k1/5ppp/8/8/3n4/8/5PPP/R5K1", "a1c1 d4e2", "g1f1"],
    ["pin r", "6k1/2b2pp1/7p/8/8/7P/6P1/3R2K1", "d1d4 c7b6", "d1e1"],
    ["skewer r", "r5k1/5pp1/7p/8/8/8/5PPP/4K2R", "h2h3 a8a1", "e1e2"],
    ["discovery q", "3r2k1/5ppp/3b4/8/8/8/2Q2PPP/6K1", "c2d3 d6h2", "g2g3"],
    ["allowsPromotion", "6k1/5pp1/7p/8/8/7P/p4PPK/3R4", "d1d7 a2a1q", "d1a1"],
    ["missesPiece r", "6k1/5ppp/8/3r4/8/1B5P/5PP1/6K1", "g1h2 d5d2", "b3d5"],
    ["missesFork k r", "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1", "g1h2 g8f8", "d5e7"],
    ["losesTime q", "6k1/2p2ppp/8/8/8/8/5PPP/3Q2K1", "d1d5 c7c6 d5d1", "h2h3"],
    // A defended piece, a fork that a capture answers, and a mate that the best move allows too.
    ["nothing", "6k1/5ppp/5n2/8/4P3/2N5/5PPP/6K1", "c3d5 f6d5", "f2f3"],
    ["nothing", "6k1/5ppp/8/8/3n4/8/5PPP/R4BK1", "a1c1 d4e2", "a1d1"],
    ["nothing", "r5k1/5ppp/8/8/8/8/1PP2PPP/6K1", "b2b3 a8a1", "c2c3"],
  ])("%s in %s", (reason, placement, expected, best) =>
    expect(classic({ start: `${placement} w - - 0 1` }, expected, best)).toBe(reason),
  );

  test.each([
    ["losesCastling", "e2e4 e7e5", "e1e2 g8f6", "g1f3"],
    ["allowsDraw", "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6", "f3g1 f6g8", "e2e3"],
    ["costsLater 1", "e2e4 e7e5", "a2a3 g8f6 h2h3 f6e4", "b1c3"],
    // The pawn is won straight back, after the line stops.
    ["nothing", "e2e4 e7e5", "b1c3 g8f6 h2h3 f6e4", "g1f3"],
  ])("%s after %s", (reason, moves, expected, best) =>
    expect(classic({ moves }, expected, best)).toBe(reason),
  );

  test("a dragon is left to be taken", () =>
    expect(reasonFor("chess", {}, { moves: "d1e3 e9e6" }, "e3f5 e6f5", "e3d1")).toBe("hangs d"));
});

describe("in Caro", () => {
  /** X is to move. Each side is made up to as many marks as the other, out of the way. */
  function caro(rule, xs, os, expected, best) {
    const [own, others] = [words(`${xs} a1 d1 g1 j1 l3 a4`), words(`${os} a12 d12 g12 j12 l10 a9`)];
    const count = Math.max(words(xs).length, words(os).length);
    const moves = own
      .slice(0, count)
      .flatMap((cell, at) => [cell, others[at]])
      .join(" ");
    return reasonFor("caro", { rule }, { moves }, expected, best);
  }

  test.each([
    ["Five", "d6", "e6 f6 g6 h6", "i6"],
    ["OpenFour", "", "e6 f6 g6", "h6"],
    ["DoubleFour", "b6 l11", "c6 d6 e6 i8 j9 k10", "g6"],
    ["FourThree", "d6", "e6 f6 g6 h7 h8", "h6"],
    ["DoubleThree", "", "f6 g6 h7 h8", "h6"],
  ])("%s is allowed, and missed", (shape, defenders, attackers, key) => {
    expect(caro("freestyle", defenders, attackers, "l1", key)).toBe(`allows${shape}`);
    expect(caro("freestyle", attackers, defenders, "l1", key)).toBe(`misses${shape}`);
  });

  test.each([
    ["allowsThree", "freestyle", "", "f6 g6", "l1 h6", "h6"],
    ["missesThree", "freestyle", "f6 g6", "", "l1 l12", "h6"],
    ["allowsDoubleTwo", "freestyle", "", "f6 h8", "c3 h6", "h6"],
    ["missesDoubleTwo", "freestyle", "f6 h8", "", "e6 l12", "h6"],
    ["missesTwo", "freestyle", "f6", "", "g8 l12", "g6"],
    // A two as good, and one that is hemmed in.
    ["nothing", "freestyle", "f6", "", "f7 l12", "g6"],
    ["nothing", "freestyle", "f6", "e6", "g8 l12", "g6"],
    ["wastesFour", "freestyle", "e6 f6 g6", "d6", "h6 i6", "f7"],
    ["allowsFive", "freestyle", "", "d6 e6 f6 h6 i6", "l1 g6", "g6"],
    ["allowsFive", "exact", "d6 j6", "e6 f6 h6 i6", "l1 g6", "g6"],
    // Six in a row, and a five that is hemmed in.
    ["nothing", "exact", "", "d6 e6 f6 h6 i6", "l1 g6", "g6"],
    ["strays", "blocked", "d6 j6", "e6 f6 h6 i6", "l1 g6", "g6"],
    ["nothing", "exact-blocked", "", "d6 e6 f6 h6 i6", "l1 g6", "g6"],
    ["strays", "exact-blocked", "d6 j6", "e6 f6 h6 i6", "l1 g6", "g6"],
    ["allowsFive", "exact-blocked", "d6", "e6 f6 h6 i6", "l1 g6", "g6"],
    // Two threes are too slow against X's own, which becomes a four.
    ["allowsThree", "freestyle", "c10 d10 e10", "f6 g6 h7 h8", "l1 h6", "h6"],
  ])("%s under the %s rule, with %s against %s", (reason, ...rest) =>
    expect(caro(...rest)).toBe(reason),
  );

  test("no mark of a swap2 opening is blamed", () =>
    expect(reasonFor("caro", { opening: "swap2" }, { moves: "f6 a1 g6" }, "l1 h6", "h6")).toBe(
      "nothing",
    ));
});

test.each([
  ["opensHole 5", "7/7/7/1o5/7/xxx4/xxx4", "b2d1 b4b2", "d1"],
  ["allowsWipeout", "7/7/4o2/7/7/7/x6", "a1c3 d4", "b1"],
  ["missesWin 1", "6x/7/7/7/2o4/7/x6", "a2", "b2"],
  ["missesCapture 2", "6o/7/7/7/1oo4/7/x5x", "g2 g6", "b2"],
  ["jumps", "6o/7/7/7/7/7/x6", "a1c1 g6", "b1"],
  ["nothing", "6o/7/7/7/7/7/x6", "a2 g6", "b1"],
])("in Clone, %s in %s", (reason, placement, expected, best) =>
  expect(
    reasonFor("clone", { size: 7, reach: 1 }, { start: `${placement} x 0 1` }, expected, best),
  ).toBe(reason),
);

describe("a reason accounts for the size of the loss", () => {
  const CLASSIC = ["chess", { variant: "classic" }];
  const CARO = ["caro", {}];
  const ALBIN = "d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3";

  test.each([
    ["missesPiece p", CLASSIC, { moves: ALBIN }, "d2b4 e3f2", "f2e3"],
    ["losesCastling", CLASSIC, { moves: "e2e4 e7e5" }, "e1e2 g8f6", "g1f3"],
    ["costsLater 1", CLASSIC, { moves: "e2e4 e7e5" }, "a2a3 g8f6 h2h3 f6e4", "b1c3"],
    ["missesTwo", CARO, { moves: "f6 a12" }, "g8 l12", "g6"],
    ["missesThree", CARO, { moves: "f6 a12 g6 d12" }, "g8 l12", "h6"],
    ["jumps", ["clone", { size: 7 }], { start: "6o/7/7/7/7/7/x6 x 0 1" }, "a1c1 g6", "b1"],
  ])("%s explains a slip, but no blunder or forced loss", (reason, setting, ...move) => {
    expect(reasonFor(...setting, ...move, [SLIP])).toBe(reason);
    expect(reasonFor(...setting, ...move, [BLUNDER, LOSING_WHEN_LOST])).toBe("nothing");
  });

  test("a queen explains a blunder, but not a missed mate that still leaves a won game", () => {
    const move = [{ start: "6k1/5ppp/4p3/8/8/8/5PPP/3Q2K1 w - - 0 1" }, "d1d5 e6d5", "d1d2"];
    expect(reasonFor(...CLASSIC, ...move, [BLUNDER])).toBe("hangs q");
    expect(reasonFor(...CLASSIC, ...move, [{ withBest: 1, withPlayed: 0.99 }])).toBe("nothing");
  });
});

test.each([
  ["clone", { size: 7, reach: 1 }, [0], "one-more"],
  ["clone", { size: 8, reach: 2 }, [0, 1]],
  ["chess", { variant: "classic" }, [0], "no-knight"],
  ["chess", { variant: "dragon" }, [1]],
  ["caro", { rule: "freestyle" }, [0, 1], "free-stone"],
  ["caro", { rule: "exact", opening: "swap2" }, [0]],
  ["caro", { rule: "blocked", size: 15 }, [0, 1]],
  ["caro", { rule: "exact-blocked" }, [0, 1]],
])("every sentence is true, over whole games of %s %j", async (game, chosen, seeds, odds?) => {
  const options = { ...GAMES[game].defaults, ...chosen };
  const start = odds ? GAMES[game].rules(options).odds[odds](1) : null;
  const setting = { game, options, start };
  const marked = await Promise.all(seeds.map((seed) => markedMovesOf(setting, seed, 1000)));
  const explained = marked.flat().filter(({ explanation }) => explanation);
  expect(explained).not.toEqual([]);
  expect(explained.filter((each) => !isBorneOut({ game, options }, each))).toEqual([]);
});
