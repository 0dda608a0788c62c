// What every game must do, under every choice of options.
import { describe, expect, test } from "vitest";
import { boardOf, movesOf } from "#core/games/mechanics";
import { FORMATS, GAMES } from "#core/games/registry";
import { PASS } from "#core/games/rules";
import { everyChoice } from "../support/games";
import { randomGame, seeded } from "../support/random";

const NOT_MOVES = ["", " ", "a", "1", "a0", "a01", "A1", "u1", "a21", "a1a1", "null", "__proto__"];

describe.each(Object.entries(GAMES))("%s", (id, game) => {
  test("its defaults are among its allowed options", () => {
    expect(everyChoice(game.allowed)).toContainEqual(game.defaults);
  });

  describe.each(everyChoice(game.allowed))("%o", (options) => {
    const rules = game.rules(options);
    const mechanics = FORMATS[id].mechanics(options);
    const plies = [...randomGame(rules, 1)];
    const sample = plies.filter((_, index) => index % 16 === 0);
    const last = plies.at(-1).next;

    test("side 0 starts, and the sides alternate", () => {
      expect(plies.map(({ state }) => state.side)).toEqual(plies.map((_, index) => index % 2));
    });

    test("a game comes to a named end", () => {
      const { winner, reason } = rules.outcome(last);
      expect([0, 1, null]).toContain(winner);
      expect(reason).toMatch(/^[a-z-]+$/);
      if (winner !== null) expect(rules.legalMoves(last)).toEqual([]);
    });

    test("moves are listed once, and a pass only alone", () => {
      for (const { legal } of plies) {
        expect(new Set(legal).size).toBe(legal.length);
        if (legal.includes(PASS)) expect(legal).toEqual([PASS]);
      }
    });

    test("exactly the listed moves can be played", () => {
      const tried = [...new Set([...plies.map(({ move }) => move), PASS, ...NOT_MOVES])];
      for (const { state, legal } of sample) {
        const played = tried.filter((move) => rules.play(state, move));
        expect(played).toEqual(tried.filter((move) => legal.includes(move)));
      }
    });

    test("no two moves of a position share a notation", () => {
      for (const { state, legal } of sample) {
        expect(new Set(legal.map((move) => rules.notation(state, move))).size).toBe(legal.length);
      }
    });

    test("a state survives storage, and playing leaves it unchanged", () => {
      for (const { state, move, next } of plies) {
        const stored = JSON.parse(JSON.stringify(state));
        expect(rules.play(stored, move)).toEqual(next);
        expect(stored).toEqual(state);
      }
    });

    test("the fast board follows a whole game, and takes it all back", () => {
      const board = boardOf(mechanics, rules.usualStart.position);
      const made = plies.map(({ legal, move, next }) => {
        expect(movesOf(board).map(mechanics.makeMove)).toEqual(legal);
        const encoded = movesOf(board)[legal.indexOf(move)];
        board.make(encoded);
        expect(mechanics.makePosition(board)).toBe(next.position);
        return encoded;
      });
      expect(mechanics.outcome(board, last)).toEqual(rules.outcome(last));
      for (const { state, legal } of plies.toReversed()) {
        board.unmake(made.pop());
        expect(mechanics.makePosition(board)).toBe(state.position);
        expect(movesOf(board)).toHaveLength(legal.length);
      }
    });

    test("a damaged position is refused, or else can be played on", () => {
      const random = seeded(2);
      for (let attempt = 0; attempt < 300; attempt++) {
        const characters = [...random.pick(plies).state.position];
        characters.splice(
          random.below(characters.length),
          random.below(2),
          random.pick([..."/ -019kKpPdxoé", ""]),
        );
        const parsed = rules.parseStart(characters.join(""));
        if (!parsed.ok) {
          expect(parsed.error.code).toBe("bad-position");
          continue;
        }
        for (const { next } of randomGame(rules, attempt, { from: parsed.value, limit: 3 })) {
          expect(rules.parseStart(next.position).value.position).toBe(next.position);
        }
      }
    });
  });
});
