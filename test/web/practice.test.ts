import "../support/fake-browser";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadExercises } from "../../web/analysis/daily-exercises";
import { ownSideOf } from "../../web/analysis/own-mistakes";
import {
  dayOf,
  dueToday,
  EMPTY_SCHEDULE,
  nextDayOf,
  withAnswer,
  withCorrections,
  withGame,
} from "../../web/analysis/practice-schedule";
import { changeSchedule, MAX_CHARACTERS, schedule } from "../../web/analysis/practice-store";
import { clearAllData, clearPersonalData } from "../../web/browser/personal-data";
import { withMessages } from "../../web/locales";

const mistakesAt = (...plies) =>
  plies.map((ply) => ({ ply, best: "e2e4", withBest: 0.5, withPlayed: 0 }));
const add =
  (link, plies, day = 1) =>
  (before) =>
    withGame(before, link, mistakesAt(...plies), day);
const namesDue = (it, day) => dueToday(it, day).map(({ link, ply }) => link + ply);
const answerAll = (it, day, isRight) =>
  dueToday(it, day).reduce((before, due) => withAnswer(before, due, isRight, day), it);

describe("the schedule", () => {
  test("gives five a day, the latest game's first, and a solved one never again", () => {
    let it = add("b", [1, 2, 3])(add("a", [1, 2, 3, 4])(EMPTY_SCHEDULE));
    expect(namesDue(it, 1)).toEqual(["b1", "b2", "b3", "a1", "a2"]);
    it = withAnswer(it, { link: "b", ply: 1 }, true, 1);
    expect(namesDue(it, 1)).toEqual(["b2", "b3", "a1", "a2"]);
    it = answerAll(it, 1, true);
    expect([namesDue(it, 1), nextDayOf(it, 1), namesDue(it, 2)]).toEqual([[], 2, ["a3", "a4"]]);
    expect(nextDayOf(answerAll(it, 2, true), 2)).toBeNull();
  });

  test.each([
    { answers: [false, true, true], days: [1, 2, 5] },
    { answers: [false, false, true, false, true, true], days: [1, 2, 3, 6, 7, 10] },
  ])("brings a missed one back until it is solved twice running: $days", ({ answers, days }) => {
    let it = add("a", [1])(EMPTY_SCHEDULE);
    const askedOn = [];
    for (let day = 1; day < 30; day++) {
      if (namesDue(it, day).length > 0) it = answerAll(it, day, answers[askedOn.push(day) - 1]);
    }
    expect(askedOn).toEqual(days);
  });

  test("lets neither missed ones nor new ones crowd out the others", () => {
    const missed = answerAll(add("a", [1, 2, 3, 4, 5])(EMPTY_SCHEDULE), 1, false);
    const it = add("b", [1, 2, 3, 4, 5])(missed);
    expect(namesDue(it, 2)).toEqual(["a1", "b1", "a2", "b2", "a3"]);
    expect(namesDue(answerAll(it, 2, false), 3).slice(0, 3)).toEqual(["a4", "b3", "a5"]);
  });

  test("counts only the day's first answer to a mistake", () => {
    const asked = { link: "a", ply: 1 };
    const it = withAnswer(add("a", [1])(EMPTY_SCHEDULE), asked, false, 1);
    expect(withAnswer(it, asked, true, 1)).toBe(it);
  });

  test("takes nothing from a second review of a game, even once its mistakes are solved", () => {
    const first = add("a", [1, 2])(EMPTY_SCHEDULE);
    for (const it of [first, answerAll(first, 1, true)]) expect(add("a", [1, 2], 9)(it)).toBe(it);
  });

  test("drops or amends a mistake that longer thought has corrected, and revives none", () => {
    const it = withAnswer(add("a", [1, 2, 3])(EMPTY_SCHEDULE), { link: "a", ply: 2 }, false, 1);
    const found = mistakesAt(2, 3, 4).map((mistake) => ({ ...mistake, best: "d2d4" }));
    expect(withCorrections(it, "a", found, [1, 2, 4]).games[0].mistakes).toMatchObject([
      { ply: 2, best: "d2d4", last: "missed", dueOn: 2 },
      { ply: 3, best: "e2e4" },
    ]);
    expect(withCorrections(it, "b", [], [1])).toEqual(it);
  });

  test("begins each day at the player's own midnight", () => {
    vi.stubEnv("TZ", "Asia/Ho_Chi_Minh");
    onTestFinished(() => void vi.unstubAllEnvs());
    const days = ["2026-03-01T00:00", "2026-03-01T23:59", "2026-03-02T00:00"];
    expect(days.map((time) => dayOf(new Date(time)))).toEqual([20_513, 20_513, 20_514]);
  });
});

describe("the store", () => {
  const linksKept = () => schedule.value.games.map(({ link }) => link[0]);

  test("keeps what another tab has written meanwhile", () => {
    changeSchedule(add("a", [1]));
    localStorage.practice = JSON.stringify(add("b", [1])(schedule.value));
    changeSchedule(add("c", [1]));
    expect(linksKept()).toEqual(["c", "b", "a"]);
  });

  test("makes room by dropping solved games, and then the oldest", () => {
    const [a, b, c, d, e] = [..."abcde"].map((name) => name.repeat(MAX_CHARACTERS * 0.3));
    for (const link of [a, b, c]) changeSchedule(add(link, [1]));
    changeSchedule((before) => withAnswer(before, { link: b, ply: 1 }, true, 1));
    changeSchedule(add(d, [1]));
    expect(linksKept()).toEqual(["d", "c", "a"]);
    changeSchedule(add(e, [1]));
    expect(linksKept()).toEqual(["e", "d", "c"]);
  });

  test("loses nothing that it has when the storage is full", () => {
    changeSchedule(add("a", [1]));
    const full = vi.spyOn(Object.getPrototypeOf(localStorage), "setItem").mockImplementation(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    changeSchedule(add("b", [1]));
    full.mockRestore();
    expect(linksKept()).toEqual(["a"]);
  });

  test.each([
    "{",
    "7",
    '{"games":{}}',
    '{"games":[null,{"link":"x"},{"link":"y","mistakes":[null]}],"day":1,"answered":"many"}',
  ])("starts again from %s", (text) => {
    localStorage.practice = text;
    changeSchedule(add("a", [1]));
    expect(namesDue(schedule.value, 1)).toEqual(["a1"]);
  });

  test.each([clearPersonalData, clearAllData])("is emptied by %o", (clear) => {
    changeSchedule(add("a", [1]));
    clear();
    expect([localStorage.practice, linksKept()]).toEqual([undefined, []]);
  });
});

describe("today's exercises", async () => {
  await withMessages(Promise.resolve(), "review", "practice");
  const FOOLS_MATE = "/review#game=chess&o.variant=classic&moves=f2f3+e7e5+g2g4+d8h4";
  const brokenEngine = () => ({ run: () => Promise.reject(new Error("No engine")) });

  test("leave out, and forget, games that cannot be played", async () => {
    changeSchedule(add(FOOLS_MATE, [2]));
    changeSchedule(add("/review#game=go", [0]));
    changeSchedule(add("/review#game=chess&moves=a1a9", [0]));
    changeSchedule(add("/review#game=caro&moves=a1", [0, 5]));
    const exercises = await loadExercises(1, brokenEngine);
    expect(exercises).toMatchObject([{ mistake: "g2g4", answer: "e2e4" }]);
    expect(schedule.value.games).toMatchObject([{ link: FOOLS_MATE }]);
  });

  test.each([
    ["a losing move in a lost game", { withBest: 0.001, withPlayed: 0 }],
    ["a slip in a won game", { withBest: 0.99, withPlayed: 0.92 }],
    ["a missed win", { withBest: 1, withPlayed: 1, missedWin: 1 }],
  ])("include %s that was stored", async (_, finding) => {
    const mistakes = [{ ply: 2, best: "e2e4", dueOn: 1, ...finding }];
    changeSchedule(() => ({ ...EMPTY_SCHEDULE, games: [{ link: FOOLS_MATE, mistakes }] }));
    expect(await loadExercises(1, brokenEngine)).toMatchObject([{ mistake: "g2g4" }]);
  });

  test("can be solved with no engine, which holds no move against the player", async () => {
    changeSchedule(add(FOOLS_MATE, [2]));
    const [{ judge }] = await loadExercises(1, brokenEngine);
    expect(await judge("e2e4")).toMatchObject({ isRight: true });
    expect(await judge("d2d4")).toMatchObject({ isUnjudged: true });
  });
});

test.each([
  ["their own match, under a room's name for them", ["L. Tran", "Minh"], 0, "/m/played", "Lan", 0],
  ["their own match, with no name", ["Minh", ""], 1, "/m/played", "", 1],
  ["a match against the computer", ["Computer", ""], 1, "/d/here", "", 1],
  ["their opponent's link to their match", ["Lan", "Minh"], 1, "/m/played", "Lan", 0],
  ["a stranger's link", ["Olena", "Minh"], 1, "/m/other", "Lan", null],
  ["a nameless stranger's link", ["", "Computer"], 0, "/d/other", "", null],
  ["a file with their name", ["Minh", "lan"], null, "/open", "Lan", 1],
  ["a file of others", ["Olena", "Minh"], null, "/open", "Lan", null],
  ["two at this device, one with their name", ["Minh", "Lan"], null, "/d/here", "Lan", 1],
  ["two at this device with no names", ["", ""], null, "/d/here", "", null],
])("the reader's side in %s", (_, names, side, from, ownName, expected) => {
  localStorage["seen.played"] = "{}";
  localStorage["device.here"] = "{}";
  expect(ownSideOf({ record: { names }, side, from }, ownName)).toBe(expected);
});
