import { describe, expect, test } from "vitest";
import { boardOf } from "#core/games/mechanics";
import { FORMATS, GAMES } from "#core/games/registry";
import games from "../fixtures/games.json";
import counts from "../fixtures/perft.json";
import { perft, stateAfter } from "../support/games";

describe("move counts", () => {
  test.each(counts)("$game: $position", ({ game, options, position, nodes }) => {
    const mechanics = FORMATS[game].mechanics(options);
    const board = boardOf(mechanics, position);
    expect(nodes.map((_, index) => perft(board, index + 1))).toEqual(nodes);
    expect(mechanics.makePosition(board)).toBe(position);
  });
});

describe("known games", () => {
  test.each(games)("$game: $name", ({ game, options, start, moves, ...expected }) => {
    const rules = GAMES[game].rules(options);
    const state = stateAfter(rules, moves, start);
    expect(state.position).toBe(expected.position);
    expect(rules.outcome(state)).toEqual(expected.outcome);
    expect(expected.illegal.filter((move) => rules.play(state, move))).toEqual([]);
  });
});
