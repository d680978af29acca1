import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { messageOf } from '../../../errors/failure.js';
import type { PhotoCopies } from '../../../records/files/theme-editor.js';
import { PHOTO_SIDES } from '../../../records/themes.js';
import { hexColour } from '../../../terminal/colour.js';
import type { Pixels } from '../../../terminal/grid.js';
import { PAPER } from '../../../terminal/widgets/palette.js';

/** More than any phone's usual setting. */
export const MAX_PHOTO_PIXELS = 120_000_000;
/** Two photos are compared at this size, which is about that of the smallest card in blocks. */
const GLANCE_SIDE = 12;
const JPEG_END = Buffer.from([0xff, 0xd9]);

// One photo at a time, with nothing kept, holds the memory down.
sharp.cache(false);
sharp.concurrency(1);

export interface SmallCopies {
  readonly copies: PhotoCopies;
  readonly glance: Pixels;
}

/** Upright, square round its subject, in sRGB, and with no metadata. */
function squareOf(bytes: Buffer, failOn: 'error' | 'warning') {
  const { large } = PHOTO_SIDES;
  return sharp(bytes, { limitInputPixels: MAX_PHOTO_PIXELS, failOn })
    .autoOrient()
    .flatten({ background: hexColour(PAPER) })
    .resize(large, large, { position: 'attention' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
}

export async function makeSmallCopies(path: Buffer): Promise<SmallCopies> {
  const { small, large } = PHOTO_SIDES;
  const bytes = await readFile(path);
  // Many sound photos from phones raise a warning, and some lack their end mark. With that put
  // back, only a warning tells of one that lacks more.
  const square = await squareOf(bytes, 'error').catch(() =>
    squareOf(Buffer.concat([bytes, JPEG_END]), 'warning'),
  );
  const { width, height, channels } = square.info;
  const at = (side: number) =>
    sharp(square.data, { raw: { width, height, channels } }).resize(side);
  return {
    copies: {
      small: await at(small).jpeg({ quality: 88 }).toBuffer(),
      large: await at(large).jpeg({ quality: 82 }).toBuffer(),
    },
    glance: new Uint8ClampedArray(await at(GLANCE_SIDE).raw().toBuffer()),
  };
}

/** Worded to follow the file's name. */
export function whyNoCopy(error: unknown): string {
  return messageOf(error).includes('pixel limit')
    ? `is larger than the limit of ${MAX_PHOTO_PIXELS / 1e6} megapixels`
    : 'is damaged';
}
