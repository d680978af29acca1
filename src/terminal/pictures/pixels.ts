import { channels, type Colour } from '../colour.js';
import type { Pixels, Rect, Size } from '../grid.js';

export function plainPixels({ width, height }: Size, colour: Colour): Uint8ClampedArray {
  const { buffer, length } = Buffer.alloc(width * height * 3, Buffer.from(channels(colour)));
  return new Uint8ClampedArray(buffer, 0, length);
}

/** Lays ink, in RGBA with the alpha multiplied in, over a box of some pixels that are `width` wide. */
export function layOver(
  pixels: Uint8ClampedArray,
  width: number,
  box: Rect,
  ink: ArrayLike<number>,
  strength = 1,
): void {
  for (let row = 0, from = 0; row < box.height; row++) {
    let to = ((box.y + row) * width + box.x) * 3;
    for (let column = 0; column < box.width; column++, from += 4, to += 3) {
      const alpha = ink[from + 3] as number;
      if (alpha === 0) continue;
      const below = 1 - (strength * alpha) / 255;
      pixels[to] = strength * (ink[from] as number) + below * (pixels[to] as number);
      pixels[to + 1] = strength * (ink[from + 1] as number) + below * (pixels[to + 1] as number);
      pixels[to + 2] = strength * (ink[from + 2] as number) + below * (pixels[to + 2] as number);
    }
  }
}

export function cropped(pixels: Pixels, width: number, box: Rect): Pixels {
  if (box.width * box.height * 3 === pixels.length) return pixels;
  const result = new Uint8ClampedArray(box.width * box.height * 3);
  for (let row = 0; row < box.height; row++) {
    const from = ((box.y + row) * width + box.x) * 3;
    result.set(pixels.subarray(from, from + box.width * 3), row * box.width * 3);
  }
  return result;
}

/** How far apart two pictures of one size are: the RMS of their red, green and blue, 0 to 255. */
export function rmsDifference(a: Pixels, b: Pixels): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) {
    const gap = (a[index] as number) - (b[index] as number);
    sum += gap * gap;
  }
  return Math.sqrt(sum / a.length);
}
