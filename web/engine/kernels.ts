// The two loops in which a network spends its time, each written twice: in WebAssembly with SIMD,
// and in plain TypeScript for browsers without it, such as Safari before 16.4. Both round alike, so
// the computer finds the same moves with either.
//
// The kernels see memory as an array of rows, each of WIDTH numbers, and are given rows' indices.

import {
  advance,
  eachVector,
  instantiate,
  load,
  ROW_BYTES,
  repeat,
  store,
  toAddresses,
  WIDTH,
} from "./simd";

/** A cell has this many views, each with a row. Their sum is the cell's features. */
export const VIEWS_PER_CELL = 4;
/** Sums over a board's cells are scaled by this, to about the size of one cell's features. */
export const SUM_SCALE = 1 / 8;

export interface Kernels {
  /**
   * Reads the rows of each cell from the integers that start at the row `list`. A cell's features
   * are the sum of its rows, or 0 where that is negative. Their sums over all cells are written to
   * the row `out`, and their maxima to the row after it.
   */
  pool(list: number, cells: number, out: number): void;
  /** Adds up `count` rows from `first` on, each times one of the numbers that start at `scales`. */
  combine(first: number, count: number, scales: number, out: number): void;
}

export interface Machine {
  readonly buffer: ArrayBuffer;
  readonly kernels: Kernels;
  /** Null if the kernels are the plain ones. */
  readonly memory: WebAssembly.Memory | null;
}

const PAGE_BYTES = 1 << 16;

/** Makes a memory of this many rows, and the fastest kernels for it that the browser can run. */
export function machineOf(rows: number): Machine {
  try {
    const memory = new WebAssembly.Memory({ initial: Math.ceil((rows * ROW_BYTES) / PAGE_BYTES) });
    return { buffer: memory.buffer, kernels: instantiate<Kernels>(POOL + COMBINE, memory), memory };
  } catch {
    const buffer = new ArrayBuffer(rows * ROW_BYTES);
    return { buffer, kernels: plainKernels(buffer), memory: null };
  }
}

function plainKernels(buffer: ArrayBuffer): Kernels {
  const floats = new Float32Array(buffer);
  const integers = new Int32Array(buffer);
  const { fround } = Math;
  return {
    pool(list, cells, out) {
      const sums = out * WIDTH;
      const maxima = sums + WIDTH;
      floats.fill(0, sums, maxima + WIDTH);
      for (let cell = 0, at = list * WIDTH; cell < cells; cell++) {
        const a = integers[at++]! * WIDTH;
        const b = integers[at++]! * WIDTH;
        const c = integers[at++]! * WIDTH;
        const d = integers[at++]! * WIDTH;
        for (let lane = 0; lane < WIDTH; lane++) {
          const half = fround(floats[a + lane]! + floats[b + lane]!);
          const feature = fround(half + fround(floats[c + lane]! + floats[d + lane]!));
          if (feature <= 0) continue;
          floats[sums + lane]! += feature;
          if (feature > floats[maxima + lane]!) floats[maxima + lane] = feature;
        }
      }
      for (let lane = 0; lane < WIDTH; lane++) floats[sums + lane]! *= SUM_SCALE;
    },

    combine(first, count, scales, out) {
      floats.fill(0, out * WIDTH, (out + 1) * WIDTH);
      for (let index = 0; index < count; index++) {
        const scale = floats[scales * WIDTH + index]!;
        const row = (first + index) * WIDTH;
        for (let lane = 0; lane < WIDTH; lane++) {
          floats[out * WIDTH + lane]! += fround(scale * floats[row + lane]!);
        }
      }
    },
  };
}

export const CELL_ROWS = ["$a", "$b", "$c", "$d"];
export const CELL_LOCALS = CELL_ROWS.map((local) => `(local ${local} i32)`).join(" ");

/** Reads the addresses of the next cell's rows from `$list`. */
export const READ_CELL = `
  ${CELL_ROWS.map((local, at) => `(local.set ${local} (i32.load offset=${4 * at} (local.get $list)))`).join("\n")}
  ${toAddresses(...CELL_ROWS)}
  ${advance("$list", 4 * VIEWS_PER_CELL)}`;

export const sumOfCell = (vector: number): string => `
  (f32x4.add
    (f32x4.add ${load("$a", vector)} ${load("$b", vector)})
    (f32x4.add ${load("$c", vector)} ${load("$d", vector)}))`;

const POOL = `
  (func (export "pool") (param $list i32) (param $cells i32) (param $out i32)
    ${CELL_LOCALS} (local $feature v128) (local $zero v128)
    ${eachVector((v) => `(local $sum${v} v128) (local $max${v} v128)`)}
    ${toAddresses("$list", "$out")}
    ${repeat(
      "$cells",
      READ_CELL +
        eachVector(
          (v) => `
            (local.set $feature (f32x4.pmax (local.get $zero) ${sumOfCell(v)}))
            (local.set $sum${v} (f32x4.add (local.get $sum${v}) (local.get $feature)))
            (local.set $max${v} (f32x4.pmax (local.get $max${v}) (local.get $feature)))`,
        ),
    )}
    ${eachVector((v) => store("$out", v, `(f32x4.mul (local.get $sum${v}) (f32x4.splat (f32.const ${SUM_SCALE})))`))}
    ${eachVector((v) => store("$out", v, `(local.get $max${v})`, 1))})`;

const COMBINE = `
  (func (export "combine") (param $row i32) (param $count i32) (param $scales i32) (param $out i32)
    (local $scale v128) ${eachVector((v) => `(local $sum${v} v128)`)}
    ${toAddresses("$row", "$scales", "$out")}
    ${repeat(
      "$count",
      `(local.set $scale (v128.load32_splat (local.get $scales)))
       ${eachVector((v) => `(local.set $sum${v} (f32x4.add (local.get $sum${v}) (f32x4.mul (local.get $scale) ${load("$row", v)})))`)}
       ${advance("$row")} ${advance("$scales", 4)}`,
    )}
    ${eachVector((v) => store("$out", v, `(local.get $sum${v})`))})`;
