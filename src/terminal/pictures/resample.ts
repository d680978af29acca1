import type { Size } from '../grid.js';
import type { Bitmap } from './pack.js';

const CHANNELS = 4;

/** The run of bitmap pixels that makes one drawn pixel, along one axis. */
interface Taps {
  readonly first: number;
  readonly weights: Float32Array;
}

function gaussian(sigma: number): number[] {
  if (sigma === 0) return [1];
  const reach = Math.ceil(2.5 * sigma);
  const curve = Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-(((index - reach) / sigma) ** 2) / 2),
  );
  const total = curve.reduce((sum, height) => sum + height);
  return curve.map((height) => height / total);
}

/** Catmull and Rom's curve, which keeps an edge sharp as it is enlarged. */
function cubic(distance: number): number {
  const x = Math.abs(distance);
  return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
}

/**
 * A drawn pixel is the mean of the area that it covers or, if that is small, a point on a curve. The
 * blur is folded into the same weights, and past its edge a bitmap goes on as it ends.
 */
function makeTaps(side: number, length: number, blur: number): Taps[] {
  const scale = side / length;
  const isCurve = scale <= 1.5 && blur === 0;
  const half = isCurve ? 1.5 : Math.max(1, scale) / 2;
  const spread = gaussian(blur * side);
  const reach = spread.length >> 1;
  const within = (source: number) => Math.max(0, Math.min(side - 1, source));
  return Array.from({ length }, (_, drawn) => {
    const middle = (drawn + 0.5) * scale;
    const [left, right] = [middle - half, middle + half];
    const first = within(Math.floor(left) - reach);
    const weights = new Float32Array(within(Math.ceil(right) - 1 + reach) - first + 1);
    for (let source = Math.floor(left); source < right; source++) {
      const covered = (Math.min(source + 1, right) - Math.max(source, left)) / (right - left);
      const share = isCurve ? cubic(source + 0.5 - middle) : covered;
      for (let step = 0; step < spread.length; step++) {
        const tap = within(source + step - reach) - first;
        weights[tap] = (weights[tap] ?? 0) + share * (spread[step] ?? 0);
      }
    }
    return { first, weights };
  });
}

/** Resamples every row and writes it as a column, so that two passes do both axes. */
function resampleRows(
  source: Uint8ClampedArray,
  side: number,
  taps: readonly Taps[],
): Uint8ClampedArray {
  const rows = source.length / (side * CHANNELS);
  const result = new Uint8ClampedArray(taps.length * rows * CHANNELS);
  let to = 0;
  for (const { first, weights } of taps) {
    for (let row = 0; row < rows; row++) {
      let from = (row * side + first) * CHANNELS;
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

/** A bitmap at another size, still as RGBA with the alpha multiplied in. */
export function resample({ side, rgba }: Bitmap, size: Size, blur = 0): Uint8ClampedArray {
  const source = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  if (side === size.width && side === size.height && blur === 0) return source;
  const columns = resampleRows(source, side, makeTaps(side, size.width, blur));
  return resampleRows(columns, side, makeTaps(side, size.height, blur));
}
