import { pointsOnPath } from "points-on-path";
import type { Shape } from "#core/games/preview";

/** Each pixel is sampled this many times across and down. */
const SAMPLES = 2;
export const FULL = SAMPLES * SAMPLES;
/** In pixels: how far a flattened curve may stray. */
const TOLERANCE = 0.25;

/** How much of each pixel a shape covers, from 0 to FULL, and how much with its outline. */
export interface Mask {
  readonly fill: Uint8Array;
  readonly outline: Uint8Array;
}

/** Kept for the life of the isolate. There are a few shapes, at a few sizes. */
const masks = new Map<string, Mask>();

export function maskOf(shape: Shape, size: number): Mask {
  const key = `${size} ${shape.path}`;
  const mask = masks.get(key) ?? rasterise(shape, size);
  masks.set(key, mask);
  return mask;
}

function rasterise({ path, box = [0, 0, 100] }: Shape, size: number): Mask {
  const [left, top, width] = box;
  const side = size * SAMPLES;
  const scale = side / width;

  // For each row of samples, where the shape's edges cross it.
  const crossings = Array.from({ length: side }, (): number[] => []);
  const flatness = ((TOLERANCE * width) / size) ** 2;
  for (const points of pointsOnPath(path, flatness)) {
    const scaled = points.map(([x, y]) => [(x - left) * scale, (y - top) * scale - 0.5] as const);
    for (const [index, [x1, y1]] of scaled.entries()) {
      const [x0, y0] = scaled.at(index - 1) ?? [x1, y1];
      for (let row = Math.ceil(Math.min(y0, y1)); row < Math.max(y0, y1); row++) {
        crossings[row]?.push(x0 + ((row - y0) * (x1 - x0)) / (y1 - y0));
      }
    }
  }

  const inside = new Uint8Array(side * side);
  const near = new Uint8Array(side * side);
  const span = (samples: Uint8Array, row: number, from: number, to: number) => {
    const at = (x: number) => row * side + Math.min(Math.max(Math.round(x), 0), side);
    if (row >= 0) samples.fill(1, at(from), at(to));
  };
  for (const [row, xs] of crossings.entries()) {
    xs.sort((a, b) => a - b);
    for (let index = 1; index < xs.length; index += 2) {
      const [from = 0, to = 0] = xs.slice(index - 1);
      span(inside, row, from, to);
      // The outline is the shape grown by one pixel.
      for (let down = -SAMPLES; down <= SAMPLES; down++) {
        const across = Math.abs(down) === SAMPLES ? SAMPLES / 2 : SAMPLES;
        span(near, row + down, from - across, to + across);
      }
    }
  }
  return { fill: shrink(inside, size), outline: shrink(near, size) };
}

function shrink(samples: Uint8Array, size: number): Uint8Array {
  const side = size * SAMPLES;
  const pixels = new Uint8Array(size * size);
  for (let at = samples.indexOf(1); at >= 0; at = samples.indexOf(1, at + 1)) {
    const pixel = Math.floor(at / side / SAMPLES) * size + Math.floor((at % side) / SAMPLES);
    pixels[pixel] = (pixels[pixel] ?? 0) + 1;
  }
  return pixels;
}
