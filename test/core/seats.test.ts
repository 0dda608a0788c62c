import { describe, expect, test } from "vitest";
import { DAY, table } from "../support/table";

const UNSEAT = { type: "unseat" };
const CLOSE = { type: "close" };
const JOIN = { type: "join", name: "" };

describe("freeing the guest's seat", () => {
  test("goes back to before their move, and bars them", () => {
    const it = table("caro", { clock: { days: 1 } });
    it.play("f6 g7 h8", 1000);
    it.offer("guest", "draw");
    expect(it.act("guest", UNSEAT)).toBe("not-allowed");
    it.act("host", UNSEAT);
    expect(it.view).toMatchObject({
      seats: [{ name: "Lan" }, null],
      moves: ["f6"],
      offer: null,
      turn: 4,
      clock: { remainingMs: [DAY, DAY], running: null },
    });
    expect(it.act("host", UNSEAT)).toBe("not-allowed");
    expect(it.act("guest", JOIN)).toBe("not-allowed");
    expect(it.act("friend", JOIN)).toBeUndefined();
    expect(it.move("friend", "a1")).toBeUndefined();
  });

  test("is over at their second move of the match, in whichever round", () => {
    const it = table("caro", { moves: "a1 a2 a3 a4" });
    it.play("f6 g7");
    it.resign("guest");
    it.agree("host", "rematch");
    it.play("f6");
    expect(it.act("host", UNSEAT)).toBe("not-allowed");
  });

  test("undoes the rounds that they ended, and the score", () => {
    const it = table("chess");
    it.play("e2e5");
    for (const loser of ["guest", "host"]) {
      it.resign(loser);
      it.agree("host", "rematch");
    }
    it.act("host", UNSEAT);
    expect(it.view).toMatchObject({
      round: 1,
      marks: [0, 1],
      moves: ["e2e5"],
      outcome: null,
      score: { wins: [0, 0], draws: 0 },
    });
  });

  test.each([
    ["three stones", 1, "f6 g7 h8"],
    ["the choice of two more", 0, "f6 g7 h8 two a1 a2"],
  ])("counts turns, and %s in swap2 are one", (_, firstSeat, moves) => {
    const it = table("caro", { options: { opening: "swap2" }, firstSeat });
    it.play(moves);
    expect(it.view).toMatchObject({ guestMoves: 1, toMove: 0 });
    expect(it.act("host", UNSEAT)).toBeUndefined();
  });

  test("keeps none of their refs, so the next guest's actions are not taken for repeats", () => {
    const it = table("caro", { clock: { days: 1 } });
    const actions = [
      { type: "give-time", ref: "a" },
      { type: "rename", name: "Olena", ref: "b", once: true },
    ];
    for (const action of actions) it.act("guest", action);
    it.act("host", UNSEAT);
    it.act("friend", JOIN);
    for (const action of actions) it.act("friend", action);
    expect(it.view).toMatchObject({
      seats: [{}, { name: "Olena" }],
      clock: { remainingMs: [2 * DAY, DAY] },
    });
  });

  test("sent twice does not unseat the next guest", () => {
    const it = table("caro");
    it.act("host", { ...UNSEAT, turn: 0 });
    it.act("friend", JOIN);
    expect(it.act("host", { ...UNSEAT, turn: 0 })).toBe("stale");
  });
});

describe("closing", () => {
  const CLOSED = {
    outcome: { winner: null, reason: "abandoned" },
    score: { wins: [0, 0], draws: 0 },
  };

  test("cancels an invitation for good", () => {
    const it = table("caro", { alone: true });
    it.act("host", CLOSE);
    expect(it.view).toMatchObject(CLOSED);
    expect(it.act("guest", JOIN)).toBe("not-allowed");
    expect(it.offer("host", "rematch")).toBe("not-allowed");
  });

  test("is for the player who has waited 14 days since the join or the last move", () => {
    const it = table("caro", { alone: true });
    it.play("f6");
    it.wait(30 * DAY);
    it.act("guest", JOIN);
    it.wait(14 * DAY - 1);
    it.offer("guest", "draw");
    expect([it.view.stalled, it.act("host", CLOSE)]).toEqual([false, "not-allowed"]);
    it.wait(1);
    expect([it.view.stalled, it.act("guest", CLOSE)]).toEqual([true, "not-allowed"]);
    it.act("host", CLOSE);
    expect(it.view).toMatchObject(CLOSED);
    expect(it.act("host", UNSEAT)).toBe("not-allowed");
    it.agree("guest", "rematch");
    expect(it.view.round).toBe(2);
  });
});

test("a new name is its owner's alone, and leaves the turn and the offer be", () => {
  const it = table("caro");
  it.offer("host", "draw");
  it.act("guest", { type: "rename", name: "Olena" });
  expect(it.view).toMatchObject({
    seats: [{ name: "Lan" }, { name: "Olena" }],
    turn: 0,
    offer: { kind: "draw" },
  });
});
