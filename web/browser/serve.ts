// The inside of a Web Worker.

/** Functions whose arguments and results can cross between threads. */
export type Tasks = Readonly<Record<string, (...values: never[]) => unknown>>;

export interface Call {
  readonly id: number;
  readonly name: string;
  readonly values: readonly unknown[];
}

export type Reply = { readonly id: number } & ({ result: unknown } | { failure: string });

/** Runs these for a page's `Background`. */
export function serve(tasks: Tasks): void {
  addEventListener("message", async ({ data: { id, name, values } }: MessageEvent<Call>) => {
    try {
      postMessage({ id, result: await tasks[name]?.(...(values as never[])) } satisfies Reply);
    } catch (error) {
      postMessage({ id, failure: String(error) } satisfies Reply);
    }
  });
}
