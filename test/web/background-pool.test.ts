import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BackgroundPool, SILENCE_MS, usableCores } from "../../web/browser/background-pool";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A pool whose jobs are answered by the test. `started` has each attempt at a job, in order. */
function poolOf(size) {
  const workers = new Set();
  const newBackground = () => ({
    run(call) {
      workers.add(this);
      return call();
    },
    stop() {
      workers.delete(this);
    },
  });
  const pool = new BackgroundPool(newBackground, size);
  const started = [];
  const run = (name, priority?) =>
    pool.run(
      () => new Promise((resolve, reject) => started.push({ name, resolve, reject })),
      priority,
    );
  return { pool, workers, started, run };
}

const settled = () => vi.advanceTimersByTimeAsync(0);

test("a pool starts no more workers than its size, and urgent jobs go first", async () => {
  const { workers, started, run } = poolOf(2);
  const first = run("a");
  expect(workers.size).toBe(1);
  for (const job of [["b"], ["c"], ["d"], ["urgent", 1]]) run(...job);
  for (const at of [0, 1]) started[at].resolve(at);
  await settled();
  expect(started.map(({ name }) => name)).toEqual(["a", "b", "urgent", "c"]);
  expect([workers.size, await first]).toEqual([2, 0]);
});

test("the extra workers end once they are idle, and the last one when the pool stops", async () => {
  const { pool, workers, started, run } = poolOf(3);
  for (const name of "abc") run(name);
  started[0].resolve();
  await settled();
  pool.keepOne();
  expect(workers.size).toBe(2);
  for (const job of started) job.resolve();
  await settled();
  expect(workers.size).toBe(1);

  for (const name of "de") run(name);
  pool.stop();
  await vi.advanceTimersByTimeAsync(2 * SILENCE_MS);
  expect([workers.size, started.at(-1).name, started.length]).toEqual([0, "d", 4]);
});

test.each([
  ["fails", (job) => job.reject(new Error("Out of memory")), "Out of memory"],
  ["falls silent", () => vi.advanceTimersByTimeAsync(SILENCE_MS), "did not answer"],
])("a job whose worker %s gets one more try", async (_, spoil, message) => {
  const { workers, started, run } = poolOf(1);
  const saved = run("a");
  await spoil(started[0]);
  await settled();
  started[1].resolve("answer");
  expect(await saved).toBe("answer");

  await settled();
  const lost = run("b").catch((error) => error.message);
  for (const at of [2, 3]) {
    await spoil(started[at]);
    await settled();
  }
  expect(await lost).toContain(message);
  expect([workers.size, started.length]).toEqual([0, 4]);
});

test.each([
  [12, false, 12],
  [8, true, 4],
  [2, true, 2],
  [undefined, false, 1],
])("of %s cores, with a touch screen %s, %s are used", (hardwareConcurrency, matches, used) => {
  vi.stubGlobal("navigator", { hardwareConcurrency });
  vi.stubGlobal("matchMedia", () => ({ matches }));
  expect(usableCores()).toBe(used);
});
