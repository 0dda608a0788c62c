import { expect, test } from "vitest";
import { winAt } from "../../web/engine/evaluator";
import { words } from "../support/games";
import { playOut, searcherFor } from "./players";

const from = (start) => {
  const variant = start.split("/").length === 10 ? "dragon" : "classic";
  return { game: "chess", options: { variant }, start };
};
const analyse = (start, nodes = 2000) => searcherFor(from(start)).analyse({ nodes });

test.each([
  ["a queen on 8×8", "8/8/8/4k3/8/8/8/KQ6 w"],
  ["a rook on 8×8", "8/8/8/4k3/8/8/8/KR6 w"],
  ["a queen on 10×10", "q8k/10/10/10/10/4K5/10/10/10/10 w"],
  ["a rook on 10×10", "10/10/10/10/5k4/10/10/10/10/KR8 w"],
])("it mates with %s inside the fifty moves, against its own defence", (_, start) => {
  const nodes = /[QR]/.test(start) ? [1500, 200] : [200, 1500];
  const { outcome } = playOut(from(start), [5, 5], { nodes });
  expect(outcome?.reason).toBe("checkmate");
});

test.each([
  ["a back-rank mate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8", 1],
  ["a smothered mate", "4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "d5g8", 3],
  ["a quiet rook sacrifice", "kbK5/pp6/1P6/8/8/8/8/R7 w", "a1a6", 3],
  ["a dragon's mate", "8rk/8pp/10/6D3/10/10/10/10/10/K9 w", "g7h9", 1],
])("it finds %s", (_, start, move, plies) => {
  expect(analyse(start, 8000)).toMatchObject({ move, score: winAt(plies) });
});

test.each([
  ["forks king and queen", "q3k3/7p/8/3N4/8/8/7P/4K3 w", "d5c7"],
  ["promotes to a knight, with a fork", "8/2q1P1k1/8/8/8/8/PP6/K7 w", "e7e8n"],
  ["takes a triple step in passing", "9k/10/10/10/10/3P6/2p7/10/10/9K b - d3d4", "c4d3"],
  ["saves a lost game by perpetual check", "6k1/6p1/8/7Q/8/1r6/qr4PP/7K w", "h5e8"],
])("it %s", (_, start, move) => {
  expect(analyse(start).move).toBe(move);
});

test("even one ply deep, it sees that a pawn is defended", () => {
  const searcher = searcherFor(from("4k3/8/4p3/3p4/8/8/8/3QK3 w"));
  expect(searcher.analyse({ nodes: 40 })).toMatchObject({ depth: 1 });
  expect(searcher.analyse({ nodes: 40 }).move).not.toBe("d1d5");
});

test("when ahead, it does not allow a third repetition", () => {
  const setting = from("6k1/8/8/8/8/8/8/R3K3 w");
  const moves = words("a1a7 g8h8 a7a1 h8g8 a1a7 g8h8 a7a1 h8g8");
  const appraisal = searcherFor(setting).follow(moves).appraise("a1a7", { nodes: 2000 });
  expect(appraisal.withPlayed).toBe(0.5);
  expect(appraisal.withBest).toBeGreaterThan(0.9);
});

test("level 1 often grabs a defended pawn with its queen, and level 3 never does", () => {
  const searcher = searcherFor(from("4k3/pp6/4p3/3p4/8/8/PP6/3QK3 w"));
  const seeds = Array.from({ length: 100 }, (_, seed) => seed);
  const grabs = (level) =>
    seeds.filter((seed) => searcher.choose(level, {}, seed) === "d1d5").length;
  expect(grabs(1)).toBeGreaterThan(10);
  expect(grabs(3)).toBe(0);
});
