import { afterEach, describe, expect, test, vi } from "vitest";
import { cellAt, cellsOf, fileOf, rankOf } from "#core/games/cell";
import { boardOf } from "#core/games/mechanics";
import { makePlacement } from "#core/games/position";
import { pack } from "../../scripts/tune/samples";
import { Trainer } from "../../scripts/tune/trainer";
import { Network } from "../../web/engine/network";
import { evaluator } from "../../web/games/clone/engine/evaluator";
import { senses } from "../../web/games/clone/engine/senses";
import longReach from "../../web/games/clone/engine/weights-reach-2.json";
import { seeded } from "../support/random";

const scattered = (size, random, letters = ["x", "o", "x", "o", "", "", "", "-"]) =>
  new Map(cellsOf(size).map((cell) => [cell, random.pick(letters)]));

function pictureOf(size, letterAt, side = "x") {
  const options = { size, reach: 2 };
  const board = boardOf(evaluator.mechanics(options), `${makePlacement(size, letterAt)} ${side}`);
  return evaluator.searchable(board, options).picture();
}

const loaded = () => new Network(senses).load(longReach.network);

afterEach(() => vi.unstubAllGlobals());

describe.each([7, 8, 9, 10])("on a board of size %i", (size) => {
  const random = seeded(size);
  const boards = Array.from({ length: 8 }, () => scattered(size, random));

  test("it gives the very same scores without WebAssembly", () => {
    const fast = loaded();
    vi.stubGlobal("WebAssembly", undefined);
    const plain = loaded();
    expect(fast.machine.memory).not.toBeNull();
    expect(plain.machine.memory).toBeNull();
    const pictures = boards.map((board) => pictureOf(size, (cell) => board.get(cell)));
    const scores = pictures.map((picture) => fast.evaluate(picture));
    expect(pictures.map((picture) => plain.evaluate(picture))).toEqual(scores);
    expect(new Set(scores).size).toBe(boards.length);
  });

  test("a score is the same if the board is turned or reflected, or the colours are swapped", () => {
    const network = loaded();
    const last = size - 1;
    for (const board of boards) {
      const seen = (at) =>
        network.evaluate(pictureOf(size, (cell) => board.get(at(fileOf(cell), rankOf(cell)))));
      const score = seen(cellAt);
      expect(seen((file, rank) => cellAt(last - file, rank))).toBeCloseTo(score, 3);
      expect(seen((file, rank) => cellAt(rank, last - file))).toBeCloseTo(score, 3);
      const swapped = (cell) => ({ x: "o", o: "x" })[board.get(cell)] ?? board.get(cell);
      expect(network.evaluate(pictureOf(size, swapped, "o"))).toBe(score);
    }
  });
});

test("there is a row for every view, wherever the holes are", () => {
  const network = new Network(senses);
  for (let square = 0; square < 4 ** 9; square++) {
    // The view's own cell comes first in the square, and is never a wall.
    if ((square & 3) !== 3) network.rowOf(square);
  }
  expect(network.partsOfViews).toHaveLength(senses.views);
});

test("the trainer learns a pattern that no count of pieces shows", () => {
  const random = seeded(1);
  const corners = [cellAt(0, 0), cellAt(0, 6), cellAt(6, 0), cellAt(6, 6)];
  const snapshot = () => {
    const board = scattered(7, random, ["x", "o", ""]);
    const held = (letter) => corners.filter((cell) => board.get(cell) === letter).length;
    const share = 1 / (1 + Math.exp(held("o") - held("x")));
    return { share, picture: pictureOf(7, (cell) => board.get(cell)) };
  };
  const trainer = new Trainer(senses, random);
  const unseen = Array.from({ length: 200 }, snapshot);
  const squaredError = () => {
    const network = new Network(senses).load(trainer.stored());
    const shareOf = (picture) => 1 / (1 + Math.exp(-network.evaluate(picture)));
    return unseen.reduce((sum, { share, picture }) => sum + (shareOf(picture) - share) ** 2, 0);
  };
  const before = squaredError();
  trainer.fit([pack(Array.from({ length: 3000 }, snapshot)).album], 40_000);
  expect(squaredError()).toBeLessThan(before / 3);
});
