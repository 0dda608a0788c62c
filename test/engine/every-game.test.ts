import { describe, expect, test } from "vitest";
import { boardOf, movesOf } from "#core/games/mechanics";
import { GAMES } from "#core/games/registry";
import { EVALUATORS } from "../../scripts/engines";
import { Budget } from "../../web/engine/budget";
import { LEVELS } from "../../web/engine/levels";
import { Searchers } from "../../web/engine/searchers";
import { randomGame, seeded } from "../support/random";
import { playOut, SETTINGS, searcherFor } from "./players";

const USUAL = Object.entries(GAMES).map(([game, { defaults }]) => ({ game, options: defaults }));

test.each(SETTINGS)("every level moves legally, early and late: $game $options", (setting) => {
  const plies = [...randomGame(GAMES[setting.game].rules(setting.options), 1, { limit: 200 })];
  const moves = plies.map(({ move }) => move);
  const searcher = searcherFor(setting);
  for (const ply of [0, plies.length >> 1, plies.length - 1]) {
    searcher.follow(moves.slice(0, ply));
    for (const level of LEVELS) {
      expect(plies[ply].legal).toContain(searcher.choose(level, { nodes: 100 }, ply));
    }
  }
});

describe.each(USUAL)("in $game", (setting) => {
  const opening = (level, seed) =>
    playOut(setting, [level, level], { nodes: 150, seed, limit: 6 }).moves;

  test("the same seed and nodes give the same game", () => {
    for (const level of [1, 3, 5]) expect(opening(level, 1)).toEqual(opening(level, 1));
  });

  test("another seed gives another game", () => {
    expect(opening(2, 1)).not.toEqual(opening(2, 2));
  });

  test("with nothing left to spend, it still has a legal move", () => {
    const rules = GAMES[setting.game].rules(setting.options);
    const moves = opening(1, 1);
    const legal = rules.legalMoves(moves.reduce(rules.play, rules.usualStart));
    const searcher = searcherFor(setting).follow(moves);
    for (const level of LEVELS) expect(legal).toContain(searcher.choose(level, { nodes: 0 }, 1));
  });

  test("a search keeps to its nodes", () => {
    const { nodes } = searcherFor(setting)
      .follow(opening(2, 1).slice(0, 2))
      .analyse({ nodes: 2000 });
    expect(Math.abs(nodes - 2000)).toBeLessThan(50);
  });

  test("its searchers hold under 64 MB between them", () => {
    const held = new Set();
    const seen = new Set();
    const visit = (value) => {
      if (typeof value !== "object" || value === null || seen.has(value)) return;
      seen.add(value);
      if (ArrayBuffer.isView(value)) held.add(value.buffer);
      else
        for (const part of value instanceof Map ? value.values() : Object.values(value))
          visit(part);
    };
    const searchers = new Searchers(EVALUATORS[setting.game]);
    for (let user = 0; user < 20; user++)
      searchers.at({ ...setting, start: null, moves: [] }, user);
    visit(searchers);
    const megabytes = [...held].reduce((sum, { byteLength }) => sum + byteLength, 0) / 2 ** 20;
    expect(megabytes).toBeGreaterThan(4);
    expect(megabytes).toBeLessThan(64);
  });

  test("after a takeback it plays from the new line", () => {
    const line = opening(1, 1);
    const other = opening(1, 2).slice(0, 3);
    const searcher = searcherFor(setting).follow(line).follow(other);
    expect(searcher.plies).toBe(3);
    const fresh = searcherFor(setting).follow(other);
    expect(searcher.analyse({ nodes: 300 }).score).toBe(fresh.analyse({ nodes: 300 }).score);
  });

  test("level 5 beats level 1 from either side", () => {
    expect(playOut(setting, [5, 1], { nodes: 300 }).outcome.winner).toBe(0);
    expect(playOut(setting, [1, 5], { nodes: 300 }).outcome.winner).toBe(1);
  });
});

test.each([
  ...USUAL,
  {
    game: "chess",
    options: { variant: "dragon" },
    start: "r4k3r/1P1p1p1p2/10/2P1P1P3/10/10/2p1p1p3/10/1p1P1P1P2/R4K3R w KQkq - 0 1",
  },
])("a hash kept up move by move stands for the position, in $game", ({ game, options, start }) => {
  const evaluator = EVALUATORS[game];
  const mechanics = evaluator.mechanics(options);
  const hashOf = ({ key, lock }) => `${key} ${lock}`;
  const random = seeded(1);
  const board = boardOf(mechanics, start ?? mechanics.usualStart);
  const kept = evaluator.searchable(board, options);
  const positions = new Map();
  for (let walk = 0; walk < (start ? 40 : 4); walk++) {
    const played = [];
    while (played.length < 12 && movesOf(board).length > 0) {
      const move = random.pick(movesOf(board));
      played.push({ move, before: hashOf(kept) });
      kept.make(move);
      const position = mechanics.makePosition(board);
      expect(hashOf(kept)).toBe(
        hashOf(evaluator.searchable(boardOf(mechanics, position), options)),
      );
      const withoutCounters = position.replace(/ \d+ \d+$/, "");
      expect(positions.get(hashOf(kept)) ?? withoutCounters).toBe(withoutCounters);
      positions.set(hashOf(kept), withoutCounters);
    }
    for (const { move, before } of played.reverse()) {
      kept.unmake(move);
      expect(hashOf(kept)).toBe(before);
    }
  }
});

test("a budget lends a share, and keeps what is not used", () => {
  const spendAll = (budget) => {
    let nodes = 0;
    while (budget.spend()) nodes++;
    return nodes;
  };
  const budget = new Budget({ nodes: 100 });
  budget.lend(0.5, (part) => part.spend());
  expect(budget.lend(0.5, spendAll)).toBe(49);
  expect(spendAll(budget)).toBe(49);
});
