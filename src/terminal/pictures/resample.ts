import { BITMAP_SIDE } from './pack.js';

const CHANNELS = 4;

/** The run of bitmap pixels that makes one drawn pixel, along one axis. */
interface Taps {
  readonly first: number;
  readonly weights: Float32Array;
}

function gaussian(sigma: number): { offset: number; weight: number }[] {
  if (sigma === 0) return [{ offset: 0, weight: 1 }];
  const reach = Math.ceil(2.5 * sigma);
  const curve = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-(((index - reach) / sigma) ** 2) / 2),
  );
  const total = curve.reduce((sum, height) => sum + height);
  return curve.map((height, index) => ({ offset: index - reach, weight: height / total }));
}

/**
 * A drawn pixel is the mean of the area that it covers. That area is never under one bitmap
 * pixel, which makes enlarging a linear blend. The blur is folded into the same weights.
 */
function makeTaps(side: number, blur: number): Taps[] {
  const scale = BITMAP_SIDE / side;
  const width = Math.max(1, scale);
  const spread = gaussian(blur * BITMAP_SIDE);
  return Array.from({ length: side }, (_, drawn) => {
    const left = (drawn + 0.5) * scale - width / 2;
    const weights = new Float32Array(BITMAP_SIDE);
    for (let source = Math.floor(left); source < left + width; source++) {
      const share = (Math.min(source + 1, left + width) - Math.max(source, left)) / width;
      for (const { offset, weight } of spread) {
        const sofar = weights[source + offset];
        if (sofar !== undefined) weights[source + offset] = sofar + share * weight;
      }
    }
    const first = weights.findIndex((weight) => weight > 0);
    const last = weights.findLastIndex((weight) => weight > 0);
    return { first, weights: weights.slice(first, last + 1) };
  });
}

/** Resamples every row and writes it as a column, so that two passes do both axes. */
function resampleRows(source: Float32Array, taps: readonly Taps[]): Float32Array {
  const rows = source.length / (BITMAP_SIDE * CHANNELS);
  const result = new Float32Array(taps.length * rows * CHANNELS);
  let to = 0;
  for (const { first, weights } of taps) {
    for (let row = 0; row < rows; row++) {
      let from = (row * BITMAP_SIDE + first) * CHANNELS;
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let tap = 0; tap < weights.length; tap++) {
        const weight = weights[tap] as number;
        red += weight * (source[from++] as number);
        green += weight * (source[from++] as number);
        blue += weight * (source[from++] as number);
        alpha += weight * (source[from++] as number);
      }
      result[to++] = red;
      result[to++] = green;
      result[to++] = blue;
      result[to++] = alpha;
    }
  }
  return result;
}

/** A board draws all its pictures with one size and blur, so the last taps are the ones to keep. */
let last: { side: number; blur: number; taps: Taps[] } | undefined;

/** A bitmap at another size, still as RGBA with the alpha multiplied in. */
export function resample(bitmap: Uint8Array, side: number, blur: number): Float32Array {
  if (last?.side !== side || last.blur !== blur) last = { side, blur, taps: makeTaps(side, blur) };
  return resampleRows(resampleRows(new Float32Array(bitmap), last.taps), last.taps);
}
