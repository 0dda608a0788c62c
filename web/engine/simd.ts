// Writes WebAssembly in its text format, and compiles it when it is first needed, so that the
// project needs no compiler and holds no binary. The code works on rows of 32-bit floats, four at a
// time. A row is named by a local that holds its address.

import compile from "watr/compile";

/** How many numbers a row has. */
export const WIDTH = 24;
export const ROW_BYTES = 4 * WIDTH;

/** Compiles functions in WebAssembly's text format, and returns those that they export. */
export function instantiate<Exports>(functions: string, memory: WebAssembly.Memory): Exports {
  const bytes = compile(`(module (import "host" "memory" (memory 1)) ${functions})`);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { memory } })
    .exports as Exports;
}

/** Repeats some code for each vector of a row, so that a whole row can stay in registers. */
export const eachVector = (code: (vector: number) => string): string =>
  Array.from({ length: WIDTH / 4 }, (_, vector) => code(vector)).join("\n");

/** Turns each of these locals from the index of a row into its address. */
export const toAddresses = (...locals: string[]): string =>
  locals
    .map((local) => `(local.set ${local} (i32.mul (local.get ${local}) (i32.const ${ROW_BYTES})))`)
    .join("\n");

export const load = (local: string, vector: number, rowsOn = 0): string =>
  `(v128.load offset=${rowsOn * ROW_BYTES + 16 * vector} (local.get ${local}))`;

export const store = (local: string, vector: number, value: string, rowsOn = 0): string =>
  `(v128.store offset=${rowsOn * ROW_BYTES + 16 * vector} (local.get ${local}) ${value})`;

export const advance = (local: string, bytes = ROW_BYTES): string =>
  `(local.set ${local} (i32.add (local.get ${local}) (i32.const ${bytes})))`;

/** Runs `body` as many times as the local `count` says. */
export const repeat = (count: string, body: string): string => `
  (loop $again (if (local.get ${count}) (then ${body} ${advance(count, -1)} (br $again))))`;
