import { describe, expect, test } from "vitest";
import games from "../fixtures/games.json";
import { seatTwo, verdict } from "../support/client";
import { words } from "../support/games";
import { player } from "./setup";

describe("known games", () => {
  test.each(games)("$game: $name", async ({ game, options, start, moves, ...expected }) => {
    const { id, host, guest } = await seatTwo(player, {
      game,
      options,
      start,
      moves: words(moves),
    });
    const view = await host.view(id);
    expect(view).toMatchObject({ position: expected.position, outcome: expected.outcome });
    for (const move of expected.illegal) {
      const mover = view.toMove === 1 ? guest : host;
      const answer = await mover.act(id, { type: "move", move, turn: view.turn });
      expect(verdict(answer)).toBe(view.outcome ? "409 round-over" : "422 illegal-move");
    }
    expect(await host.view(id)).toEqual(view);
  });
});
