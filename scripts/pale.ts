import { fromChannels, squaredGap } from '../src/terminal/colour.js';
import type { Bitmap } from '../src/terminal/pictures/pack.js';
import { PAPER } from '../src/terminal/widgets/palette.js';

/** A picture is pale if this share of its outline is this close to the cream of a card. */
const PALE = { share: 0.4, squaredGap: 3 * 48 ** 2 };

export function looksPale({ side, rgba }: Bitmap): boolean {
  const isInk = (pixel: number) => (rgba[4 * pixel + 3] ?? 0) > 250;
  let [outline, pale] = [0, 0];
  for (let pixel = 0; pixel < side * side; pixel++) {
    const isInside =
      isInk(pixel - 1) && isInk(pixel + 1) && isInk(pixel - side) && isInk(pixel + side);
    if (isInside || !isInk(pixel)) continue;
    const [red = 0, green = 0, blue = 0] = rgba.subarray(4 * pixel, 4 * pixel + 3);
    outline++;
    if (squaredGap(fromChannels(red, green, blue), PAPER) < PALE.squaredGap) pale++;
  }
  return pale > PALE.share * outline;
}
