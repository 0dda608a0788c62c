import type { Call, Reply, Tasks } from "./serve";

interface Waiter {
  resolve(result: never): void;
  reject(error: Error): void;
}

/** Work that would stall the page. Its Web Worker starts when first needed, and again if it fails. */
export class Background<Served extends Tasks> {
  private worker: Worker | null = null;
  private calls = 0;
  private readonly waiters = new Map<number, Waiter>();

  constructor(private readonly newWorker: () => Worker) {}

  run<Name extends keyof Served & string>(
    name: Name,
    ...values: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = ++this.calls;
      this.worker ??= this.start();
      this.worker.postMessage({ id, name, values } satisfies Call);
      this.waiters.set(id, { resolve, reject });
    });
  }

  /** Whatever is still awaited never settles. */
  stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.waiters.clear();
  }

  private start(): Worker {
    const worker = this.newWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiter = this.waiters.get(data.id);
      this.waiters.delete(data.id);
      if ("failure" in data) waiter?.reject(new Error(data.failure));
      else waiter?.resolve(data.result as never);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      for (const { reject } of this.waiters.values()) reject(new Error("A Web Worker failed."));
      this.stop();
    };
    return worker;
  }
}
