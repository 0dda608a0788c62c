import { describe, expect, test } from "vitest";
import { ATAXX, HOST_IS_STUCK, table } from "../support/table";

describe("an offer", () => {
  test("is accepted only by the other seat, and only as it was made", () => {
    const it = table("caro");
    expect(it.accept("guest", "draw")).toBe("not-allowed");
    it.offer("host", "draw");
    expect(it.accept("host", "draw")).toBe("not-allowed");
    expect(it.accept("guest", "restart")).toBe("not-allowed");
    expect(it.accept("stranger", "draw")).toBe("not-seated");
    expect(it.accept("guest", "draw")).toBeUndefined();
    expect(it.view).toMatchObject({
      outcome: { winner: null, reason: "agreement" },
      score: { wins: [0, 0], draws: 1 },
      offer: null,
      turn: 1,
    });
  });

  test("made again by its maker changes nothing, and by the other accepts it", () => {
    const it = table("caro");
    it.offer("host", "draw");
    const before = it.match;
    expect(it.offer("host", "draw")).toBeUndefined();
    expect(it.match).toBe(before);
    it.offer("guest", "draw");
    expect(it.view.outcome.reason).toBe("agreement");
  });

  test.each(["host", "guest"])("bars another kind from the %s, who can decline it", (player) => {
    const it = table("caro");
    it.offer("host", "draw");
    expect(it.offer(player, "restart")).toBe("not-allowed");
    it.act(player, { type: "decline", kind: "restart" });
    expect(it.view.offer).toEqual({ kind: "draw", by: 0 });
    it.act(player, { type: "decline" });
    expect(it.view).toMatchObject({ offer: null, turn: 0 });
    expect(it.act(player, { type: "decline" })).toBeUndefined();
  });

  test("of a draw outlives its maker's move, but not the reply", () => {
    const it = table("caro");
    it.offer("host", "draw");
    it.play("f6");
    expect(it.view.offer).toEqual({ kind: "draw", by: 0 });
    it.play("g7");
    expect(it.view.offer).toBeNull();
  });

  test("of a draw does not outlive the round", () => {
    const it = table("caro", { moves: "a1 a2 b1 b2 c1 c2 d1 d2" });
    it.offer("host", "draw");
    it.play("e1");
    expect(it.view.offer).toBeNull();
  });

  test("of any other kind lapses at its maker's move", () => {
    const it = table("caro");
    it.offer("host", "restart");
    it.play("f6");
    expect(it.view.offer).toBeNull();
  });
});

describe("accept, withdraw and a move cross, and the first to arrive decides", () => {
  const CROSSING = {
    accept: ["guest", { type: "accept", kind: "takeback", turn: 2 }],
    withdraw: ["host", { type: "decline", kind: "takeback" }],
    move: ["host", { type: "move", move: "h8", turn: 2 }],
  };
  test.each([
    ["accept withdraw move", []],
    ["accept move withdraw", []],
    ["withdraw accept move", ["f6", "g7", "h8"]],
    ["withdraw move accept", ["f6", "g7", "h8"]],
    ["move accept withdraw", ["f6", "g7", "h8"]],
    ["move withdraw accept", ["f6", "g7", "h8"]],
  ])("%s", (order, moves) => {
    const it = table("caro");
    it.play("f6 g7");
    it.offer("host", "takeback");
    for (const name of order.split(" ")) it.act(...CROSSING[name]);
    expect(it.view).toMatchObject({ moves, offer: null, turn: 3 });
  });
});

describe("a takeback", () => {
  test.each([
    ["host", ["e2e5", "e9e6"], 0],
    ["guest", ["e2e5"], 1],
  ])("asked by the %s goes to just before their last move", (asker, moves, toMove) => {
    const it = table("chess");
    it.play("e2e5 e9e6 d1e3");
    it.agree(asker, "takeback");
    expect(it.view).toMatchObject({ moves, toMove, turn: 4 });
    expect(it.match.round.state).toEqual(
      table("chess", { moves: moves.join(" ") }).match.round.state,
    );
  });

  test("asked by both is the first asker's", () => {
    const it = table("caro");
    it.play("f6");
    it.offer("host", "takeback");
    it.offer("guest", "takeback");
    expect(it.view.moves).toEqual([]);
  });

  test("undoes the pass that the move forced, and a pass is no move to take back", () => {
    const it = table("clone", { options: ATAXX, start: HOST_IS_STUCK });
    it.play("a4 b4");
    expect(it.offer("host", "takeback")).toBe("not-allowed");
    it.agree("guest", "takeback");
    expect(it.view).toMatchObject({ moves: ["a4", "0000"], toMove: 1 });
  });

  test("never goes behind the moves that came with the match, nor does a restart", () => {
    const it = table("caro", { moves: "f6 g7" });
    it.play("h8");
    expect(it.offer("guest", "takeback")).toBe("not-allowed");
    it.play("a1");
    it.agree("guest", "restart");
    expect(it.view).toMatchObject({ moves: ["f6", "g7"], round: 1, toMove: 0, turn: 5 });
    expect(it.view.score).toEqual({ wins: [0, 0], draws: 0 });
    expect(it.offer("host", "takeback")).toBe("not-allowed");
  });

  test.each(["takeback", "restart"])("a host who is alone needs no consent to a %s", (kind) => {
    const it = table("caro", { alone: true });
    it.play("f6");
    it.offer("host", kind);
    expect(it.view).toMatchObject({ moves: [], offer: null, turn: 2 });
  });
});

describe("a series", () => {
  test("goes on from the usual start, with the score kept and the other seat first", () => {
    const it = table("clone", { options: ATAXX, start: HOST_IS_STUCK, moves: "a4" });
    expect(it.offer("host", "rematch")).toBe("not-allowed");
    it.resign("host");
    it.agree("host", "rematch");
    expect(it.view).toMatchObject({
      round: 2,
      firstSeat: 1,
      toMove: 1,
      start: null,
      moves: [],
      floor: 0,
      position: it.rules.usualStart.position,
      outcome: null,
      score: { wins: [0, 1], draws: 0 },
    });
    expect(it.act("host", { type: "resign", round: 1 })).toBe("stale");
  });

  test.each([
    ["clone", "01 01 01"],
    ["caro", "01 01 01"],
    ["chess", "01 10 01"],
  ])("in %s has the marks %s", (game, expected) => {
    const it = table(game);
    const marks = [1, 2, 3].map(() => {
      const worn = it.view.marks.join("");
      it.resign("host");
      it.agree("host", "rematch");
      return worn;
    });
    expect(marks.join(" ")).toBe(expected);
  });

  test("ends after round 1,000", () => {
    const it = table("caro");
    for (let round = 1; round < 1000; round++) {
      it.resign("host");
      it.agree("host", "rematch");
    }
    it.resign("host");
    expect(it.offer("host", "rematch")).toBe("not-allowed");
    expect(it.view.score.wins).toEqual([0, 1000]);
  });
});

describe("the choice of mark", () => {
  const O = { type: "mark", mark: 1 };

  test("is the first seat's, and holds for the series", () => {
    const it = table("caro", { firstSeat: 1 });
    expect(it.view.marks).toEqual([1, 0]);
    expect(it.act("host", O)).toBe("not-allowed");
    it.act("guest", O);
    expect(it.view).toMatchObject({ marks: [0, 1], turn: 0, toMove: 1 });
    it.resign("host");
    it.agree("host", "rematch");
    expect(it.view).toMatchObject({ marks: [0, 1], toMove: 0 });
    expect(it.act("host", O)).toBe("not-allowed");
  });

  test("is only in Caro, before the first move", () => {
    expect(table("clone").act("host", O)).toBe("not-allowed");
    expect(table("chess").act("host", O)).toBe("not-allowed");
    expect(table("caro", { moves: "f6 g7" }).act("host", O)).toBe("not-allowed");
  });
});

test.each(["shared", "computer"])("in a %s match, an offer needs no consent", (kind) => {
  const it = table("caro", { kind });
  it.play("f6 g7");
  it.offer("host", "takeback");
  expect(it.view).toMatchObject({ moves: [], offer: null });
});

describe("on one device, a takeback after the ending", () => {
  const shared = (given?) => table("caro", { kind: "shared", ...given });
  const FOUR_EACH = "a1 a2 b1 b2 c1 c2 d1 d2";
  const inPlay = (moves) => ({
    moves: moves.split(" "),
    outcome: null,
    score: { wins: [0, 0], draws: 0 },
  });

  test("undoes the winning move, and its point", () => {
    const it = shared();
    it.play(`${FOUR_EACH} e1`);
    it.offer("host", "takeback");
    expect(it.view).toMatchObject(inPlay(FOUR_EACH));
  });

  test("undoes a resignation or a draw, and no move", () => {
    const it = shared();
    it.play("f6");
    for (const end of [() => it.resign("guest"), () => it.offer("host", "draw")]) {
      end();
      it.offer("guest", "takeback");
      expect(it.view).toMatchObject(inPlay("f6"));
    }
  });

  test("gives a player who ran out of time their whole time", () => {
    const it = shared({ clock: { seconds: 60, increment: 0 } });
    it.play("f6 g7 h8", 10_000);
    it.wait(61_000);
    it.offer("host", "takeback");
    expect(it.view).toMatchObject({
      ...inPlay("f6 g7 h8"),
      clock: { remainingMs: [50_000, 60_000], running: 1 },
    });
  });
});

test.each([[true], [false]])(
  "with keepStart %s, a rematch begins from that start or the usual",
  (keepStart) => {
    const start = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    const it = table("chess", { options: { variant: "classic" }, start, keepStart });
    it.resign("host");
    it.agree("host", "rematch");
    expect(it.view).toMatchObject({ round: 2, firstSeat: 1, start: keepStart ? start : null });
  },
);
