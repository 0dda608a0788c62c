import { describe, expect, test } from "vitest";
import { MoveTree, movesTo } from "#core/games/move-tree";
import { GAMES } from "#core/games/registry";
import { accuracyOf } from "../../web/analysis/accuracy";
import { withHeldRemarks } from "../../web/analysis/held-remarks";
import { expectedScoresOf, judgementOf } from "../../web/analysis/judgement";
import { isAboutAsGood } from "../../web/analysis/mistakes";
import { placeNotes } from "../../web/analysis/notes";
import { verdictsOf } from "../../web/analysis/verdicts";
import { fieldsOf, makeReviewPath, parseReviewLink } from "../../web/files/review-link";
import { EVERY_CHOICE, randomRecord, readOne } from "../support/records";

const subjectAt = (path, game) =>
  parseReviewLink(fieldsOf(path.slice(path.indexOf("#"))), game, GAMES[game]);

test.each(EVERY_CHOICE)(
  "a review's link holds a whole game of $game $options",
  ({ game, options }) => {
    const record = { ...randomRecord(game, options, 5, { limit: 60 }), names: ["L&n #1", "Мін+х"] };
    const subject = { record, side: 1, from: "/m/abc", hasLostNotes: false };
    expect(subjectAt(makeReviewPath(subject), game)).toEqual(subject);
  },
);

test.each([
  "moves=f6+f6",
  "moves=f6+g",
  "o.size=11.5",
  "o.rule=renju",
  "start=x",
  "moves=f6&setup=2",
  "setup=x",
])("a link with %s is refused", (field) => expect(subjectAt(`#${field}`, "caro")).toBeNull());

test("a link says which moves only set a position up", () => {
  const record = readOne("9/9/9/4o4/3xx4/9/9/9/9 o\nc5 {Forced}");
  const linked = subjectAt(makeReviewPath({ record, side: null, from: "/" }), "caro");
  expect(linked.record).toEqual({ ...record, setupPlies: 3 });
});

test.each(["//example.com", "https://example.com", "javascript:alert(1)"])(
  "a link cannot lead back to %s",
  (from) => expect(subjectAt(`#from=${from}`, "caro").from).toBe("/"),
);

describe("a file's notes", () => {
  const TEXT = `[Event "Spring & Co"] {Before} 1. e4!? {[%clk 0:03:00] Open} (
    {Or} 1. d4 $1 d5 (1... Nf6 {Indian}) 2. c4) 1... e5 {[%clk 0:02:59]} *`;
  const linked = (record) =>
    subjectAt(makeReviewPath({ record, side: null, from: "/" }), record.game);
  function placed({ game, options, start, moves, annotations }) {
    const tree = new MoveTree(GAMES[game].rules(options), start);
    return placeNotes(tree, tree.follow(moves).line, annotations);
  }
  const byMoves = (texts) => Array.from(texts, ([node, text]) => [movesTo(node).join(" "), text]);

  test("are in the link, with the event and the colours", () => {
    for (const record of [readOne(TEXT), readOne("(;GM[4]EV[Cup]FM[O];B[hh]C[a\nb])")]) {
      expect(linked(record).record).toEqual(record);
    }
  });

  test("go on the nodes that they are about", () => {
    const { comments, signs, variations, byPly } = placed(readOne(TEXT));
    expect(byMoves(comments)).toEqual([
      ["", "Before"],
      ["e2e4", "Open"],
      ["d2d4", "Or"],
      ["d2d4 g8f6", "Indian"],
    ]);
    expect(byMoves(signs)).toEqual([
      ["e2e4", "!?"],
      ["d2d4", "!"],
    ]);
    expect(Array.from(variations, (node) => movesTo(node).join(" "))).toEqual([
      "d2d4",
      "d2d4 d7d5",
      "d2d4 g8f6",
      "d2d4 d7d5 c2c4",
    ]);
    expect([...byPly.keys()]).toEqual([0, 1]);
  });

  test("that no link can hold are said to be lost", () => {
    const { record, hasLostNotes } = linked(readOne(`1. e4 {${"ї".repeat(200_000)}}`));
    expect([record.moves, record.annotations, hasLostNotes]).toEqual([["e2e4"], undefined, true]);
  });

  test.each(["{", "null", '{"1":5}', '{"1":[null]}', '{"1":[{"comment":{}}]}'])(
    "damaged to %s are said to be lost",
    (notes) => expect(subjectAt(`#moves=f6&notes=${notes}`, "caro").hasLostNotes).toBe(true),
  );

  test.each([
    { 0: ["(", "d2d4", ")"] },
    { 1: ["(", "d2d5", ")"] },
    { 1: [")"] },
    { 1: ["("] },
    { 1: ["e7e5"] },
  ])("%j cannot be placed", (annotations) =>
    expect(placed({ ...readOne("e4"), annotations })).toBeNull(),
  );
});

const losing = (...losses) => losses.map((loss) => ({ withBest: 0.5, withPlayed: 0.5 - loss }));

/** Appraisals of a game, from the mover's share with the best move and with the move played. */
const gameOf = (...moves) =>
  moves.map(([withBest, withPlayed, more]) => ({
    withBest,
    withPlayed,
    refutation: Array(9).fill("a1"),
    ...more,
  }));
const pliesWith = (key, appraisals) =>
  verdictsOf(appraisals).flatMap((verdict) => (verdict[key] ? verdict.ply : []));
const turningPointsOf = (appraisals) => pliesWith("isTurningPoint", appraisals);

test("a move is judged by the share of a point that it throws away", () => {
  expect(losing(0.05, 0.1, 0.2, 0.4).map(judgementOf)).toEqual([
    undefined,
    "slip",
    "mistake",
    "blunder",
  ]);
});

test("turning points are the costliest moves, in order, with slips only to make up three", () => {
  expect(turningPointsOf(losing(0.07, 0, 0.4, 0.09, 0.08))).toEqual([2, 3, 4]);
  expect(turningPointsOf(losing(0.1, 0.2, 0.2, 0.2))).toEqual([1, 2, 3]);
  expect(turningPointsOf(losing(0.15, ...Array(8).fill(0.4)))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

const LOSING_MOVE = { withBest: 0.11, withPlayed: 0 };

test("a move that loses by force is a blunder, unless they all did", () => {
  expect(judgementOf({ withBest: 0.001, withPlayed: 0 })).toBe("blunder");
  expect(judgementOf({ withBest: 0, withPlayed: 0 })).toBeUndefined();
});

test("every move that loses an open game by force is a turning point, ahead of costlier ones", () => {
  const blunders = losing(0.35, ...Array(7).fill(0.4));
  expect(turningPointsOf([...blunders, LOSING_MOVE])).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(turningPointsOf(Array(10).fill(LOSING_MOVE))).toHaveLength(10);
});

test.each([
  ["a win at once, for a slower one", 1, 1, "mistake"],
  ["a win in two, for a slower one", 3, 1, undefined],
  ["a win in two, for a won position", 3, 0.999, "mistake"],
  ["a win in seven, for a won position", 13, 0.999, "mistake"],
  ["a win in eight, for a won position", 15, 0.999, undefined],
  ["a win in eight, for a level position", 15, 0.5, "blunder"],
])("missing %s", (_, missedWin, withPlayed, judgement) =>
  expect(judgementOf({ withBest: 1, withPlayed, missedWin })).toBe(judgement),
);

describe("in a decided game", () => {
  const BLUNDER = [0.5, 0.04];
  const LOST = [0.01, 0];
  const missing = (missedWin, withPlayed = 0.99) => [1, withPlayed, { missedWin }];

  test("neither the winner's slips nor the loser's are remarked on", () => {
    const game = gameOf(BLUNDER, [0.96, 0.87], [0.13, 0.03], [0.97, 0.9], [0.1, 0], [1, 1]);
    expect([turningPointsOf(game), pliesWith("judgement", game)]).toEqual([[0], [0]]);
  });

  test("a glaring move is remarked on, but is no turning point", () => {
    const game = gameOf(BLUNDER, [0.99, 0.82], [0.05, 0, { refutation: ["a1"] }], [1, 1]);
    expect([turningPointsOf(game), pliesWith("judgement", game)]).toEqual([[0], [0, 1, 2]]);
  });

  test("throwing the lead away is a turning point, and opens the game again", () =>
    expect(turningPointsOf(gameOf(BLUNDER, [0.96, 0.7], [0.3, 0.05]))).toEqual([0, 1, 2]));

  test("no move is blamed once the other side's win is proven", () =>
    expect(pliesWith("judgement", gameOf([1, 1], [0.4, 0], [1, 1]))).toEqual([]));

  test("a long won ending has one missed win, the quickest", () => {
    const game = gameOf(...[9, 7, 3, 5, 3].flatMap((plies) => [missing(plies), LOST]));
    expect([turningPointsOf(game), pliesWith("judgement", game)]).toEqual([[4], [4]]);
  });

  test("each win at once that is missed counts, unless it was just missed too", () => {
    const moves = [missing(1), missing(1, 1), missing(3), missing(1, 1)];
    expect(turningPointsOf(gameOf(...moves.flatMap((move) => [move, LOST])))).toEqual([0, 6]);
  });
});

test("a remark that the reader is at stays as it is, until they move on or think longer", () => {
  const remark = (ply, judgement) => ({ ply, judgement });
  const before = [remark(2, "slip"), remark(5, "slip"), remark(8, "slip")];
  const remarks = [remark(1, "blunder"), remark(8, "blunder")];
  const shownAt = (ply, corrected = []) => withHeldRemarks({ remarks, corrected }, before, ply);
  expect(shownAt(5)).toEqual([remarks[0], before[1], remarks[1]]);
  expect(shownAt(9)).toEqual([remarks[0], before[2]]);
  expect(shownAt(7)).toEqual(remarks);
  expect(shownAt(5, [5])).toEqual(remarks);
});

test.each([
  ["wins too", { withPlayed: 1 }, true],
  ["wins, but misses the win at once as well", { withPlayed: 1, missedWin: 1 }, false],
  ["only keeps a won position", { withPlayed: 0.999, missedWin: 1 }, false],
])("a missed win is retried with a move that %s", (_, tried, isSolved) => {
  const reviewed = { withBest: 1, withPlayed: 0.999, missedWin: 1 };
  expect(isAboutAsGood({ withBest: 1, ...tried }, reviewed)).toBe(isSolved);
});

test("the graph is from the first side's view, and ends on the result", () => {
  const line = [0, 1, 0, 1].map((side) => ({ state: { side } }));
  const appraisals = [
    { withBest: 0.5, withPlayed: 0.25 },
    { withBest: 0.625, withPlayed: 0 },
    { withBest: 1, withPlayed: 1 },
  ];
  expect(expectedScoresOf(line, appraisals, { winner: 0 })).toEqual([0.5, 0.3125, 1, 1]);
});

test("the graph keeps to a win that only the winner's search has proven", () => {
  const line = [0, 1].map((side) => ({ state: { side } }));
  expect(expectedScoresOf(line, gameOf([1, 1], [0.4, 0.4]), null)).toEqual([1, 1]);
});

describe("a player's accuracy", () => {
  /** Of a game in which the first side makes every move. */
  const accuracyIn = (appraisals, side = 0) =>
    accuracyOf(
      [...appraisals, {}].map((_, ply) => ({
        state: { side: 0 },
        move: appraisals[ply - 1]?.move ?? "a1",
      })),
      appraisals,
      side,
    );

  test("is the mean of scores that halve with each tenth of a point thrown away", () => {
    expect(accuracyIn(losing(0, 0))).toBe(1);
    expect(accuracyIn(losing(0.1, 0.2))).toBeCloseTo(0.375);
    expect(accuracyIn([...losing(0), LOSING_MOVE])).toBeCloseTo(0.5);
  });

  test("gains little from moves in a game that is decided", () => {
    const lost = Array(10).fill({ withBest: 0, withPlayed: 0 });
    expect(accuracyIn([LOSING_MOVE, ...lost])).toBeCloseTo(0.5);
  });

  test("falls for a missed win, but not for the loser's last struggles", () => {
    expect(accuracyIn(gameOf([1, 1, { missedWin: 1 }]))).toBeLessThan(0.5);
    expect(accuracyIn(gameOf([0.001, 0]))).toBeGreaterThan(0.99);
  });

  test("leaves out passes, moves with no appraisal, and the other's moves", () => {
    const [perfect, poor] = losing(0, 0.1);
    const unchosen = [{ ...perfect, move: "0000" }, undefined];
    expect(accuracyIn([...unchosen, poor])).toBeCloseTo(0.5);
    expect(accuracyIn([poor], 1)).toBeNull();
  });
});
