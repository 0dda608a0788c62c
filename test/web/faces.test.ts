// What every game's face must do, under every choice that the home page offers.
import { describe, expect, test } from "vitest";
import { FACES } from "../../web/games/registry";
import { Replay } from "../../web/table/replay";
import { GAMES } from "../../worker/core/games/registry";
import { PASS } from "../../worker/core/games/rules";
import { parseCreateRequest } from "../../worker/core/protocol";
import { randomGame } from "../support/random";

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const { face } = await FACES[id]();
  const offered = face.optionGroups.flatMap(({ choices }) =>
    choices.map(({ sets }) => ({ ...face.defaults, ...sets })),
  );

  describe.each(offered)("%o", (options) => {
    const game = face.present(options);
    const plies = [...randomGame(game.rules, 3)];

    test("the server takes these options", () => {
      expect(parseCreateRequest({ game: id, options }).value.options).toEqual(options);
    });

    test("the card shows a legal game in progress", () => {
      const moves = game.showcase();
      const reached = new Replay(game.rules, null).follow(moves);
      expect(moves.length).toBeGreaterThan(3);
      expect(reached.plies).toBe(moves.length);
      expect(game.rules.outcome(reached.state)).toBeNull();
    });

    test("the board offers exactly the legal moves", () => {
      for (const { state, legal } of plies.filter(({ move }) => move !== PASS)) {
        const { sources, steps } = game.picks(state);
        expect(new Set(steps.map(({ move }) => move))).toEqual(new Set(legal));
        expect(steps.filter(({ from }) => from !== null && !sources.includes(from))).toEqual([]);
      }
    });

    test("every piece that arrives or changes has a motion", () => {
      for (const { state, move, next } of plies.filter(({ move }) => move !== PASS)) {
        const before = game.scene(state).pieces;
        const { pieces, motions } = game.scene(next, { before: state, move });
        const changed = [...pieces.keys()].filter((cell) => pieces.get(cell) !== before.get(cell));
        expect(changed.filter((cell) => !motions.has(cell))).toEqual([]);
      }
    });

    test("the ending has words", () => {
      const end = plies.at(-1).next;
      expect(game.ending(game.rules.outcome(end).reason, end)).toMatch(/^[A-Z].*\.$/);
    });
  });
});
