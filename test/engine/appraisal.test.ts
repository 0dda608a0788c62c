import { expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { winAt } from "../../web/engine/evaluator";
import { playLegal, words } from "../support/games";
import { searcherFor } from "./players";

const CLASSIC = { game: "chess", options: { variant: "classic" } };
const CARO = { game: "caro", options: GAMES.caro.defaults };
const CLONE = { game: "clone", options: GAMES.clone.defaults };

const appraise = (setting, moves, played) =>
  searcherFor(setting).follow(words(moves)).appraise(played, { nodes: 1500 });

test("a sound opening move loses next to nothing, in a level game", () => {
  const { withBest, withPlayed } = appraise(CLASSIC, "", "e2e4");
  expect(Math.abs(withBest - 0.5)).toBeLessThan(0.15);
  expect(withBest - withPlayed).toBeLessThan(0.05);
});

test("giving the queen away loses most of the game", () => {
  const { withBest, withPlayed } = appraise(CLASSIC, "e2e4 g8f6", "d1h5");
  expect(withBest - withPlayed).toBeGreaterThan(0.35);
});

test("a missed mate is named", () => {
  const appraisal = appraise(CLASSIC, "f2f3 e7e5 g2g4", "a7a6");
  expect(appraisal).toMatchObject({ best: "d8h4", withBest: 1, missedWin: 1 });
  expect(appraisal.withPlayed).toBeLessThan(0.95);
});

test("with no move played, it appraises the best", () => {
  const appraisal = appraise(CLASSIC, "f2f3 e7e5 g2g4", undefined);
  expect(appraisal).toMatchObject({ best: "d8h4", withBest: 1, withPlayed: 1, refutation: [] });
  expect(appraisal.missedWin).toBeUndefined();
});

test("leaving an open three in Caro loses for certain", () => {
  const { best, withBest, withPlayed } = appraise(CARO, "e6 e7 f6 f8 g6", "a1");
  expect(["d6", "h6"]).toContain(best);
  expect(withBest).toBeGreaterThan(0.1);
  expect(withPlayed).toBe(0);
});

test("a move that ends the game is appraised by its result", () => {
  const setting = { ...CLASSIC, start: "7k/8/6K1/8/8/8/8/5Q2 w" };
  expect(appraise(setting, "", "f1f7")).toMatchObject({
    best: "f1f8",
    withBest: 1,
    withPlayed: 0.5,
  });
});

function stateAfterLine({ game, options, start }, moves) {
  const rules = GAMES[game].rules(options);
  const first = start ? rules.parseStart(start).value : rules.usualStart;
  const state = moves.reduce((before, move) => playLegal(rules, before, move), first);
  return { state, outcome: rules.outcome(state) };
}

test("the refutation of a blunder begins with the reply that punishes it", () => {
  expect(appraise(CLASSIC, "e2e4 g8f6", "d1h5").refutation[0]).toBe("f6h5");
});

test.each([
  [{ ...CLASSIC, start: "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b" }, "", "d8d7"],
  [CARO, "e6 e7 f6 f8 g6", "a1"],
  [CARO, "e6 b2 f6 b10 g7 l1 g8 l12 d1", "a12"],
  [{ ...CLONE, start: "x9/10/10/10/10/3x6/6o3/10/1x1x6/2x1x5 o 4 7" }, "", "g4e3"],
])("the refutation of a proven loss runs to the end of the game: %#", (setting, moves, played) => {
  const { withPlayed, refutation } = appraise(setting, moves, played);
  const before = moves ? words(moves) : [];
  const loser = stateAfterLine(setting, before).state.side;
  expect(withPlayed).toBe(0);
  expect(stateAfterLine(setting, [...before, played, ...refutation]).outcome.winner).toBe(
    1 - loser,
  );
});

test.each([
  [CLASSIC, "f2f3 e7e5 g2g4", ["d8h4"]],
  [CARO, "e6 a1 f6 a3 g6 a5", ["d6", "h6"]],
  [CLONE, "b9", []],
])("the best three moves differ, are in order, and have legal lines: %#", (setting, text, wins) => {
  const moves = words(text);
  const best = searcherFor(setting).follow(moves).bestMoves(3, { nodes: 3000 }).candidates;
  const shares = best.map(({ share }) => share);
  expect(new Set(best.map(({ move }) => move)).size).toBe(3);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(
    best
      .slice(0, wins.length)
      .map(({ move }) => move)
      .sort(),
  ).toEqual(wins);
  for (const { move, line } of best) {
    expect(line[0]).toBe(move);
    stateAfterLine(setting, [...moves, ...line]);
  }
});

test("a proof of the next position holds, where the search is too short to find it", () => {
  const setting = { ...CLASSIC, start: "r5k1/5ppp/8/8/8/8/1P2RPPP/6K1 w - - 0 1" };
  const { proof } = appraise(setting, "b2b3", undefined);
  const hasty = (...known) => searcherFor(setting).appraise("b2b3", { nodes: 1 }, ...known);
  expect(hasty().withPlayed).toBeGreaterThan(0);
  expect(hasty(proof)).toMatchObject({ withPlayed: 0, refutation: ["a8a1", "e2e1", "a1e1"] });
});

test.each([
  [CLASSIC, "e2e4 e7e5", ["g1f3", "b1c3", "f1a6"]],
  [CLONE, "b9", ["i9", "a1c3"]],
  [CARO, "g7 h6 f6 g4 d7", ["h8", "e7", "a1"]],
  [CARO, "e6 a1 f6 a3 g6 a5", ["d6", "h6", "a2"]],
])("the appraisal that comes with the best moves agrees with them: %#", (setting, text, moves) => {
  for (const move of moves) {
    const searcher = searcherFor(setting).follow(words(text));
    const { candidates, appraisal } = searcher.bestMoves(3, { nodes: 3000 }, { move });
    const listed = candidates.find((candidate) => candidate.move === move);
    expect(appraisal).toMatchObject({ best: candidates[0].move, withBest: candidates[0].share });
    if (listed) expect(appraisal.withPlayed).toBe(listed.share);
    else expect(appraisal.withPlayed).toBeLessThanOrEqual(candidates[2].share);
  }
});

test("the best moves do not list one that is known to lose", () => {
  const searcher = () => searcherFor(CARO).follow(words("g7 h6 f6 g4 d7"));
  const { move } = searcher().bestMoves(3, { nodes: 3000 }).candidates[0];
  const proof = { score: winAt(19), line: ["a1"] };
  const { candidates, appraisal } = searcher().bestMoves(3, { nodes: 3000 }, { move, proof });
  expect(candidates.filter((each) => each.move === move && each.share > 0)).toEqual([]);
  expect(appraisal).toMatchObject({ best: candidates[0].move, withPlayed: 0 });
});
