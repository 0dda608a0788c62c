import { expect, test } from "vitest";
import { endOf, MoveTree, movesTo } from "#core/games/move-tree";
import { GAMES } from "#core/games/registry";
import { ATAXX, HOST_IS_STUCK } from "../support/table";

const chess = GAMES.chess.rules({ variant: "classic" });

test("a move that is tried branches off, and one that was played stays on the line", () => {
  const tree = new MoveTree(chess, null);
  const { line } = tree.follow(["e2e4", "e7e5", "g1f3"]);
  const tried = tree.play(line[1], "c7c5");
  expect([movesTo(tried), tried.notation, tried.ply]).toEqual([["e2e4", "c7c5"], "c5", 2]);
  expect([...line[1].children.keys()]).toEqual(["e7e5", "c7c5"]);
  expect(tree.play(line[1], "e7e5")).toBe(line[2]);
  expect(tree.play(line[1], "e2e4")).toBeNull();
});

test("a forced pass is played with its move, which stays the last one", () => {
  const tree = new MoveTree(GAMES.clone.rules(ATAXX), HOST_IS_STUCK);
  const node = tree.play(tree.follow([]).line[0], "a4");
  expect([movesTo(node), node.last.move, node.notation]).toEqual([["a4", "0000"], "a4", "a4"]);
});

test("a move or a start that cannot be played is named", () => {
  const { line, error } = new MoveTree(chess, null).follow(["e2e4", "e2e4", "g1f3"]);
  expect(movesTo(endOf(line))).toEqual(["e2e4"]);
  expect(error).toMatchObject({ code: "illegal-move", move: "e2e4", ply: 2 });
  expect(new MoveTree(chess, "8/8 w").follow([]).error.code).toBe("bad-position");
});
