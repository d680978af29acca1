import { fromChannels, type Colour } from '../colour.js';
import type { Artwork, Pixels, Rect, Size } from '../grid.js';
import { CLEAR, type Clarity } from './clarity.js';
import { BITMAP_SIDE } from './pack.js';
import { layOver, plainPixels } from './pixels.js';
import { resample } from './resample.js';
import type { PictureSource } from './source.js';

/** A blur of this many pixels hides them, so a blurred picture needs no more. */
const BLUR_PIXELS = 1;

/** The largest box that looks square, in the middle of some room. */
export function squareIn(room: Rect, pixelAspect: number): Rect {
  const width = Math.max(1, Math.round(Math.min(room.width, room.height * pixelAspect)));
  const height = Math.max(1, Math.min(room.height, Math.round(width / pixelAspect)));
  const x = Math.round(room.x + (room.width - width) / 2);
  return { x, y: Math.round(room.y + (room.height - height) / 2), width, height };
}

/** A plain background with the picture in a box of it. */
export function renderPicture(
  source: PictureSource,
  size: Size,
  background: Colour,
  box: Rect = { x: 0, y: 0, ...size },
  { blur, paleness }: Clarity = CLEAR,
): Uint8ClampedArray {
  const side = Math.min(Math.max(box.width, box.height), Math.ceil(BLUR_PIXELS / blur));
  const pixels = plainPixels(size, background);
  layOver(pixels, size.width, box, resample(source.bitmap(side), box, blur), 1 - paleness);
  return pixels;
}

/** A picture by itself, as large as fits. */
export function pictureArtwork(
  source: PictureSource,
  background: Colour,
  clarity = CLEAR,
): Artwork {
  return {
    key: `${source.key} ${background} ${clarity.blur} ${clarity.paleness}`,
    paint(size, pixelAspect): Pixels {
      const box = squareIn({ x: 0, y: 0, ...size }, pixelAspect);
      return renderPicture(source, size, background, box, clarity);
    },
  };
}

const ownColours = new Map<string, Colour>();

/** The mean of a picture's ink. */
export function ownColour(source: PictureSource): Colour {
  const known = ownColours.get(source.key);
  if (known !== undefined) return known;
  const [red = 0, green = 0, blue = 0, alpha = 1] = resample(source.bitmap(BITMAP_SIDE), {
    width: 1,
    height: 1,
  });
  const whole = (value: number) => Math.min(255, Math.round((255 * value) / alpha));
  const colour = fromChannels(whole(red), whole(green), whole(blue));
  ownColours.set(source.key, colour);
  return colour;
}
