// Shares jobs among several Web Workers of one game's engine.
//
// A job must be safe to repeat, since one whose worker fails or falls silent is given to a new
// worker. It fails only if that one does too.

import type { Remote } from "comlink";
import type { Engine } from "./computer";
import type { EngineTasks } from "./engine-tasks";

/** A job takes a second or so. A worker that the browser has ended sends no event, and no answer. */
export const SILENCE_MS = 30_000;

/** A phone may have eight cores, but has neither the memory nor the cooling for eight engines. */
const MAX_ON_A_PHONE = 4;

/** How many engines this device should run at once. */
export function usableCores(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return matchMedia("(pointer: coarse)").matches ? Math.min(cores, MAX_ON_A_PHONE) : cores;
}

type Call<Value> = (tasks: Remote<EngineTasks>) => Promise<Value>;

interface Job {
  readonly priority: number;
  runOn(engine: Engine): Promise<void>;
}

export class EnginePool {
  private readonly queue: Job[] = [];
  private readonly idle: Engine[] = [];
  /** The engines that have a job, each with the timer that waits for its answer. */
  private readonly busy = new Map<Engine, ReturnType<typeof setTimeout>>();

  /** A worker starts only when a job would otherwise wait. */
  constructor(
    private readonly newEngine: () => Engine,
    private size: number,
  ) {}

  /** Jobs start in the order of their `priority`, the highest first, and then of their coming. */
  run<Value>(call: Call<Value>, priority = 0): Promise<Value> {
    return new Promise((resolve, reject) => {
      const runOn = (engine: Engine) =>
        this.attempt(engine, call)
          .catch(() => this.attempt(engine, call))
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
    for (const engine of [...this.idle.splice(0), ...this.busy.keys()]) engine.stop();
    this.busy.clear();
    this.queue.length = 0;
  }

  private dispatch(): void {
    const { idle, busy, size } = this;
    while (idle.length > 0 && idle.length + busy.size > size) idle.pop()?.stop();
    for (const job of this.queue.splice(0, Math.max(size - busy.size, 0))) {
      const engine = idle.pop() ?? this.newEngine();
      void job.runOn(engine).then(() => {
        if (busy.delete(engine)) idle.push(engine);
        this.dispatch();
      });
    }
  }

  /** A failure ends the engine's worker, so that its next attempt starts a new one. */
  private async attempt<Value>(engine: Engine, call: Call<Value>): Promise<Value> {
    const silence = new Promise<never>((_, reject) => {
      const giveUp = () => reject(new Error("A Web Worker did not answer."));
      this.busy.set(engine, setTimeout(giveUp, SILENCE_MS));
    });
    try {
      return await engine.run((tasks) => Promise.race([call(tasks), silence]));
    } catch (error) {
      engine.stop();
      throw error;
    } finally {
      clearTimeout(this.busy.get(engine));
    }
  }
}
