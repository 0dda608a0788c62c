import { type Remote, wrap } from "comlink";

/** The Web Worker's script did not arrive, or did not run. Any other error is a task's own. */
export class StartError extends Error {}

/** Work that would stall the page. Its Web Worker starts when first needed, and again if it fails. */
export class Background<Tasks> {
  private running?: { worker: Worker; tasks: Remote<Tasks>; failed: Promise<never> };

  constructor(private readonly newWorker: () => Worker) {}

  /** A failure is logged here, and left to the caller to tell the player of. */
  async run<Value>(call: (tasks: Remote<Tasks>) => Promise<Value>): Promise<Value> {
    try {
      this.running ??= this.start();
      return await Promise.race([call(this.running.tasks), this.running.failed]);
    } catch (error) {
      console.error(error);
      throw error;
    }
  }

  /** Whatever is still awaited never settles. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start() {
    const worker = this.newWorker();
    // comlink would wait for ever on a worker that never ran.
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        this.stop();
        reject(new StartError(event.message ?? "A Web Worker could not be downloaded."));
      };
    });
    return { worker, tasks: wrap<Tasks>(worker), failed };
  }
}
