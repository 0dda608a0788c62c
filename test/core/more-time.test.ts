import { describe, expect, test } from "vitest";
import { NEVER_AWAY } from "#core/match/absence";
import { noticeAt } from "#core/match/notices";
import { allowanceOf, withAbsence } from "#core/player/allowance";
import { DAY, table } from "../support/table";

const HOUR = DAY / 24;
const give = (it, player, ref?) => it.act(player, { type: "give-time", ref });

function goAway(it, player, days, from = it.now) {
  const away = withAbsence(
    it.match.seats[player === "host" ? 0 : 1].away ?? NEVER_AWAY,
    days,
    from,
  ).value;
  it.match = it.step({ player, away }).match;
}

describe("time that is given", () => {
  test("is 15 seconds, once for each ref, and outlasts a takeback", () => {
    const it = table("caro", { clock: { seconds: 60, increment: 0 } });
    it.play("a1 b1 c1 d1");
    for (let count = 0; count < 24; count++) give(it, "host", `ref ${count % 12}`);
    expect(it.view.clock.remainingMs).toEqual([60_000, 240_000]);
    give(it, "guest", "ref 0");
    it.agree("guest", "takeback");
    expect(it.view.clock.remainingMs).toEqual([75_000, 240_000]);
  });

  test("is a day, for the move that they are to make next", () => {
    const it = table("caro", { clock: { days: 14 } });
    give(it, "host");
    it.play("a1");
    it.wait(14.5 * DAY);
    expect(it.view).toMatchObject({ outcome: null, stalled: false });
    it.play("b1");
    expect(it.view.clock.remainingMs).toEqual([14 * DAY, 14 * DAY]);
  });

  test("needs a clock, a friend and a round in play, and has an end", () => {
    const clock = { days: 14 };
    expect(give(table("caro"), "host")).toBe("not-allowed");
    expect(give(table("caro", { clock, alone: true }), "host")).toBe("not-allowed");
    const it = table("caro", { clock });
    expect(Array.from({ length: 47 }, () => give(it, "guest")).slice(-2)).toEqual([
      undefined,
      "not-allowed",
    ]);
    it.wait(61 * DAY);
    expect(give(it, "guest")).toBe("round-over");
  });
});

describe("a player who is away", () => {
  test("has a clock that stands still, and then goes on from where it was", () => {
    const it = table("caro", { clock: { days: 3 } });
    it.wait(DAY);
    goAway(it, "host", 10);
    it.wait(9 * DAY);
    expect(it.view).toMatchObject({
      seats: [{ awayUntil: 11 * DAY }, { awayUntil: null }],
      clock: { running: null, remainingMs: [2 * DAY, 3 * DAY] },
    });
    it.wait(3 * DAY - 1);
    expect(it.view).toMatchObject({
      seats: [{ awayUntil: null }, {}],
      clock: { running: 0, remainingMs: [1, 3 * DAY] },
    });
    it.wait(1000);
    expect(it.view.outcome).toEqual({ winner: 1, reason: "timeout" });
  });

  test("may move, and their friend's clock then runs", () => {
    const it = table("caro", { clock: { days: 1 } });
    goAway(it, "host", 10);
    it.play("a1", 5 * DAY);
    it.wait(DAY + 1000);
    expect(it.view.outcome).toEqual({ winner: 0, reason: "timeout" });
  });

  test("may come back early, and stops no live clock", () => {
    const [slow, live] = [{ days: 1 }, { seconds: 60, increment: 0 }].map((clock) =>
      table("caro", { clock }),
    );
    for (const it of [slow, live]) {
      it.play("a1 b1");
      goAway(it, "host", 10);
      it.wait(2 * DAY);
      goAway(it, "host", 0);
      it.wait(HOUR);
    }
    expect([slow.view.clock.remainingMs[0], live.view.outcome.reason]).toEqual([
      23 * HOUR,
      "timeout",
    ]);
  });

  test("cannot be closed on for those days", () => {
    const it = table("caro");
    goAway(it, "host", 20);
    it.wait(33 * DAY);
    expect(it.act("guest", { type: "close" })).toBe("not-allowed");
    it.wait(DAY);
    expect(it.act("guest", { type: "close" })).toBeUndefined();
  });

  test("loses nothing if the match hears late, but is not saved by going away afterwards", () => {
    const [early, late] = [DAY - HOUR, DAY + HOUR].map((from) => {
      const it = table("caro", { clock: { days: 1 } });
      it.wait(2 * DAY);
      goAway(it, "host", 5, from);
      return it.view;
    });
    expect(early).toMatchObject({
      outcome: null,
      score: { wins: [0, 0] },
      clock: { remainingMs: [HOUR, DAY] },
    });
    expect(late.outcome.reason).toBe("timeout");
  });

  test("has 30 days in any 365, and gets back those not used", () => {
    const left = (away, day) => allowanceOf(away, day * DAY).daysLeft;
    const planned = withAbsence(NEVER_AWAY, 20, 0).value;
    const repeated = withAbsence(planned, 20, 5000).value;
    const cut = withAbsence(repeated, 0, 12 * DAY).value;
    expect([
      left(planned, 0),
      left(repeated, 1),
      left(cut, 12),
      left(cut, 371),
      left(cut, 377),
    ]).toEqual([10, 10, 18, 24, 30]);
    expect(withAbsence(cut, 19, 100 * DAY).error.problem).toBe("away-days");
    expect(left(withAbsence(cut, 18, 100 * DAY).value, 100)).toBe(0);
  });
});

test("a reminder waits out an absence, and a last one comes only to someone who has not looked", () => {
  const it = table("caro", { clock: { days: 4 } });
  const hourOf = (hour, lookedAt?) =>
    Math.floor(noticeAt(it.match, 0, null, hour * HOUR, lookedAt)?.at / HOUR) || null;
  expect([71, 73, 94, 95.5].map((hour) => hourOf(hour))).toEqual([null, 72, 72, 95]);
  expect([hourOf(95.5, 80 * HOUR), hourOf(95.5, 60 * HOUR)]).toEqual([72, 95]);
  goAway(it, "host", 2);
  expect([hourOf(96), hourOf(121)]).toEqual([null, 120]);
});
