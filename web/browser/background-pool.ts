// Shares jobs among several Web Workers that run the same script.
//
// A job must be safe to repeat, since one whose worker fails or falls silent is given to a new
// worker. It fails only if that one does too.

import type { Remote } from "comlink";
import type { Background } from "./background";

/** A job takes a second or so. A worker that the browser has ended sends no event, and no answer. */
export const SILENCE_MS = 30_000;

/** A phone may have eight cores, but has neither the memory nor the cooling for eight workers. */
const MAX_ON_A_PHONE = 4;

/** How many workers this device should run at once. */
export function usableCores(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return matchMedia("(pointer: coarse)").matches ? Math.min(cores, MAX_ON_A_PHONE) : cores;
}

type Call<Tasks, Value> = (tasks: Remote<Tasks>) => Promise<Value>;

interface Job<Tasks> {
  readonly priority: number;
  runOn(worker: Background<Tasks>): Promise<void>;
}

export class BackgroundPool<Tasks> {
  private readonly queue: Job<Tasks>[] = [];
  private readonly idle: Background<Tasks>[] = [];
  /** The workers that have a job, each with the timer that waits for its answer. */
  private readonly busy = new Map<Background<Tasks>, ReturnType<typeof setTimeout>>();

  /** A worker starts only when a job would otherwise wait. */
  constructor(
    private readonly newBackground: () => Background<Tasks>,
    private size: number,
  ) {}

  /** Jobs start in the order of their `priority`, the highest first, and then of their coming. */
  run<Value>(call: Call<Tasks, Value>, priority = 0): Promise<Value> {
    return new Promise((resolve, reject) => {
      const runOn = (worker: Background<Tasks>) =>
        this.attempt(worker, call)
          .catch(() => this.attempt(worker, call))
          .then(resolve, reject);
      this.queue.push({ priority, runOn });
      this.queue.sort((a, b) => b.priority - a.priority);
      this.dispatch();
    });
  }

  /** Ends all the workers but one, each as soon as it is idle. */
  keepOne(): void {
    this.size = 1;
    this.dispatch();
  }

  /** Ends every worker, and drops every job. Their promises never settle. */
  stop(): void {
    for (const timer of this.busy.values()) clearTimeout(timer);
    for (const worker of [...this.idle.splice(0), ...this.busy.keys()]) worker.stop();
    this.busy.clear();
    this.queue.length = 0;
  }

  private dispatch(): void {
    const { idle, busy, size } = this;
    while (idle.length > 0 && idle.length + busy.size > size) idle.pop()?.stop();
    for (const job of this.queue.splice(0, Math.max(size - busy.size, 0))) {
      const worker = idle.pop() ?? this.newBackground();
      void job.runOn(worker).then(() => {
        if (busy.delete(worker)) idle.push(worker);
        this.dispatch();
      });
    }
  }

  /** A failure ends the worker, so that the next attempt starts a new one. */
  private async attempt<Value>(
    worker: Background<Tasks>,
    call: Call<Tasks, Value>,
  ): Promise<Value> {
    const silence = new Promise<never>((_, reject) => {
      const giveUp = () => reject(new Error("A Web Worker did not answer."));
      this.busy.set(worker, setTimeout(giveUp, SILENCE_MS));
    });
    try {
      return await worker.run((tasks) => Promise.race([call(tasks), silence]));
    } catch (error) {
      worker.stop();
      throw error;
    } finally {
      clearTimeout(this.busy.get(worker));
    }
  }
}
