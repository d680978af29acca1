// Measures pictures as they are drawn. Every figure is an RMS colour difference, from 0 to 255.
import type { Picture } from '../src/games/pairs/rules/pictures.js';
import { CLEAR, type Clarity } from '../src/terminal/pictures/clarity.js';
import { CARD_COLOUR, nearestPaletteColour, type Rgb } from '../src/terminal/pictures/colour.js';
import {
  characterTileColour,
  MIN_PICTURE_SIDE,
  renderPicture,
  type Pixels,
} from '../src/terminal/pictures/render.js';

/** Between two pictures of any deal. */
export const MIN_DISTANCE = 26;
/** Couples is played at a glance and against the clock, so its pictures are further apart. */
export const MIN_DECK_DISTANCE = 33;
/** Between a picture and its bare card. */
export const MIN_CONTRAST = 20;

/** Detail only adds distance, so the small sizes decide. */
const MEASURED_SIDES = [8, 9, 10, 11, 12, 14, 16, 24];
/** A terminal's own emoji font is unknown. Twemoji at the size of two cells stands in for it. */
const CHARACTER_SIDE = 16;

interface Drawing {
  readonly pixels: Pixels;
  readonly card: Rgb;
}

export function rmsDifference(a: Pixels, b: Pixels): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) {
    const gap = (a[index] as number) - (b[index] as number);
    sum += gap * gap;
  }
  return Math.sqrt(sum / a.length);
}

/** How far apart two pictures are before any loss of clarity. */
export function lookDistance(a: Picture, b: Picture): number {
  return rmsDifference(renderPicture(a, MIN_PICTURE_SIDE), renderPicture(b, MIN_PICTURE_SIDE));
}

export function contrastWithCard(pixels: Pixels, card: Rgb): number {
  const bareCard = pixels.map((_, index) => card[index % 3] as number);
  return rmsDifference(pixels, bareCard);
}

function in256Colours(pixels: Pixels): Pixels {
  const result = new Uint8ClampedArray(pixels.length);
  for (let at = 0; at < pixels.length; at += 3) {
    const colour: Rgb = [pixels[at] as number, pixels[at + 1] as number, pixels[at + 2] as number];
    result.set(nearestPaletteColour(colour), at);
  }
  return result;
}

/** The worst case over sizes, true colour and 256 colours, blocks and characters. */
export class Gauge {
  readonly #drawings = new Map<Picture, Drawing[]>();

  constructor(
    private readonly clarity: Clarity,
    private readonly sides: readonly number[] = MEASURED_SIDES,
  ) {}

  distance(a: Picture, b: Picture): number {
    const others = this.#drawingsOf(b);
    const distances = this.#drawingsOf(a).map(({ pixels }, way) =>
      rmsDifference(pixels, (others[way] as Drawing).pixels),
    );
    return Math.min(...distances);
  }

  contrast(picture: Picture): number {
    const drawings = this.#drawingsOf(picture);
    return Math.min(...drawings.map(({ pixels, card }) => contrastWithCard(pixels, card)));
  }

  #drawingsOf(picture: Picture): Drawing[] {
    let drawings = this.#drawings.get(picture);
    if (drawings === undefined) {
      const blocks = this.sides
        .map((side) => renderPicture(picture, side, this.clarity))
        .flatMap((pixels) => [pixels, in256Colours(pixels)])
        .map((pixels) => ({ pixels, card: CARD_COLOUR }));
      const tile = characterTileColour(picture, this.clarity);
      const characters = [tile, nearestPaletteColour(tile)].map((card) => ({
        pixels: renderPicture(picture, CHARACTER_SIDE, CLEAR, card),
        card,
      }));
      drawings = [...blocks, ...characters];
      this.#drawings.set(picture, drawings);
    }
    return drawings;
  }
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((a, index) => items.slice(index + 1).map((b): [T, T] => [a, b]));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
