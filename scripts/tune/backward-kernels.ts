// The backward passes of the kernels in `web/engine/kernels.ts`. Each takes the arguments of its
// forward pass, reads the gradient of what that wrote, and adds to the gradients of what it read.

import { CELL_LOCALS, CELL_ROWS, READ_CELL, SUM_SCALE, sumOfCell } from "../../web/engine/kernels";
import {
  advance,
  eachVector,
  instantiate,
  load,
  ROW_BYTES,
  repeat,
  store,
  toAddresses,
} from "../../web/engine/simd";

export interface BackwardKernels {
  unpool(list: number, cells: number, out: number): void;
  /** The gradients of the scales are replaced, not added to. */
  uncombine(first: number, count: number, scales: number, out: number): void;
  /** Adds one row to another. */
  add(from: number, to: number): void;
}

/** The gradient of each row is `toGradient` rows after it. */
export function backwardKernelsFor(memory: WebAssembly.Memory, toGradient: number) {
  return instantiate<BackwardKernels>(unpool(toGradient) + uncombine(toGradient) + ADD, memory);
}

const addTo = (local: string, vector: number, value: string, rowsOn = 0) =>
  store(local, vector, `(f32x4.add ${load(local, vector, rowsOn)} ${value})`, rowsOn);

/** A feature above 0 gets the gradient of its sum, and that of its maximum if it is the maximum. */
const unpool = (toGradient: number) => `
  (func (export "unpool") (param $list i32) (param $cells i32) (param $out i32)
    ${CELL_LOCALS} (local $feature v128) (local $slope v128) (local $zero v128)
    ${toAddresses("$list", "$out")}
    ${repeat(
      "$cells",
      READ_CELL +
        eachVector(
          (v) => `
            (local.set $feature ${sumOfCell(v)})
            (local.set $slope
              (v128.and
                (f32x4.gt (local.get $feature) (local.get $zero))
                (f32x4.add
                  (f32x4.mul ${load("$out", v, toGradient)} (f32x4.splat (f32.const ${SUM_SCALE})))
                  (v128.and
                    (f32x4.ge (local.get $feature) ${load("$out", v, 1)})
                    ${load("$out", v, toGradient + 1)}))))
            ${CELL_ROWS.map((row) => addTo(row, v, "(local.get $slope)", toGradient)).join("\n")}`,
        ),
    )})`;

const uncombine = (toGradient: number) => `
  (func (export "uncombine") (param $row i32) (param $count i32) (param $scales i32) (param $out i32)
    (local $scale v128) (local $slope v128) (local $dot v128) (local $zero v128)
    ${toAddresses("$row", "$scales", "$out")}
    ${repeat(
      "$count",
      `(local.set $scale (v128.load32_splat (local.get $scales)))
       (local.set $dot (local.get $zero))
       ${eachVector(
         (v) => `
           (local.set $slope ${load("$out", v, toGradient)})
           (local.set $dot (f32x4.add (local.get $dot) (f32x4.mul (local.get $slope) ${load("$row", v)})))
           ${addTo("$row", v, "(f32x4.mul (local.get $slope) (local.get $scale))", toGradient)}`,
       )}
       (f32.store offset=${toGradient * ROW_BYTES} (local.get $scales)
         (f32.add (f32.add ${laneOf(0)} ${laneOf(1)}) (f32.add ${laneOf(2)} ${laneOf(3)})))
       ${advance("$row")} ${advance("$scales", 4)}`,
    )})`;

const laneOf = (lane: number) => `(f32x4.extract_lane ${lane} (local.get $dot))`;

const ADD = `
  (func (export "add") (param $from i32) (param $to i32)
    ${toAddresses("$from", "$to")}
    ${eachVector((v) => addTo("$to", v, load("$from", v)))})`;
