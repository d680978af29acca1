import { CLEAR, type Clarity } from './clarity.js';
import { CARD_COLOUR, type Rgb } from './colour.js';
import { loadBitmap, type Drawable } from './pack.js';
import { resample } from './resample.js';

/** A tile with fewer pixels than this shows the emoji character instead. */
export const MIN_PICTURE_SIDE = 8;

/** Red, green and blue bytes, row by row. */
export type Pixels = Readonly<Uint8ClampedArray>;

/** Room for several boards. Dragging a window's edge would otherwise keep every size. */
const MAX_CACHED = 256;
const drawn = new Map<string, Pixels>();
const ownColours = new Map<Drawable, Rgb>();

function paint(picture: Drawable, side: number, clarity: Clarity, card: Rgb): Pixels {
  const ink = resample(loadBitmap(picture), side, clarity.blur);
  const strength = 1 - clarity.paleness;
  const pixels = new Uint8ClampedArray(side * side * 3);
  for (let from = 0, to = 0; from < ink.length; from += 4) {
    const cardShare = 1 - (strength * (ink[from + 3] as number)) / 255;
    pixels[to++] = strength * (ink[from] as number) + cardShare * card[0];
    pixels[to++] = strength * (ink[from + 1] as number) + cardShare * card[1];
    pixels[to++] = strength * (ink[from + 2] as number) + cardShare * card[2];
  }
  return pixels;
}

/** The picture on its card, `side` pixels square. */
export function renderPicture(
  picture: Drawable,
  side: number,
  clarity = CLEAR,
  card = CARD_COLOUR,
): Pixels {
  const key = `${picture.emoji} ${side} ${clarity.blur} ${clarity.paleness} ${card.join()}`;
  let pixels = drawn.get(key);
  if (pixels === undefined) {
    pixels = paint(picture, side, clarity, card);
    if (drawn.size >= MAX_CACHED) drawn.clear();
    drawn.set(key, pixels);
  }
  return pixels;
}

function ownColour(picture: Drawable): Rgb {
  let colour = ownColours.get(picture);
  if (colour === undefined) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = resample(loadBitmap(picture), 1, 0);
    colour = [(255 * red) / alpha, (255 * green) / alpha, (255 * blue) / alpha];
    ownColours.set(picture, colour);
  }
  return colour;
}

/** The background for a tile that shows the emoji character. */
export function characterTileColour(picture: Drawable, clarity = CLEAR, card = CARD_COLOUR): Rgb {
  if (clarity.camouflage === 0) return card;
  const own = ownColour(picture);
  const blend = (channel: 0 | 1 | 2) =>
    Math.round(card[channel] + clarity.camouflage * (own[channel] - card[channel]));
  return [blend(0), blend(1), blend(2)];
}
