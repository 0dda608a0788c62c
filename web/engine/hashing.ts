/** Spreads a number over all 32 bits, the same way in every run. */
export function mixBits(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** A number for each thing that can be true of a position. XOR those that are, for its hash. */
export const zobristKeys = (count: number, seed: number): Int32Array =>
  Int32Array.from({ length: count }, (_, index) => mixBits(mixBits(seed) + index));
