import { expect, test } from "vitest";
import { GAMES } from "#core/games/registry";
import { words } from "../support/games";
import { searcherFor } from "./players";

const CLASSIC = { game: "chess", options: { variant: "classic" } };
const CARO = { game: "caro", options: GAMES.caro.defaults };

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
  expect(appraisal).toMatchObject({ best: "d8h4", withBest: 1 });
  expect(appraisal.withPlayed).toBeLessThan(0.95);
});

test("with no move played, it appraises the best", () => {
  const appraisal = appraise(CLASSIC, "f2f3 e7e5 g2g4", undefined);
  expect(appraisal).toEqual({ best: "d8h4", withBest: 1, withPlayed: 1 });
});

test("leaving an open three in Caro loses for certain", () => {
  const { best, withBest, withPlayed } = appraise(CARO, "e6 e7 f6 f8 g6", "a1");
  expect(["d6", "h6"]).toContain(best);
  expect(withBest).toBeGreaterThan(0.1);
  expect(withPlayed).toBe(0);
});

test("a move that ends the game is appraised by its result", () => {
  const setting = { ...CLASSIC, start: "7k/8/6K1/8/8/8/8/5Q2 w" };
  expect(appraise(setting, "", "f1f7")).toEqual({ best: "f1f8", withBest: 1, withPlayed: 0.5 });
});
