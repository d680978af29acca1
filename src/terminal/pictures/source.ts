import { Cache, MEGABYTE } from './cache.js';
import {
  SVG_SIDE,
  THUMBNAIL_SIDE,
  unpackBitmap,
  unpackSvg,
  unpackThumbnail,
  type Bitmap,
} from './pack.js';
import { renderShapes } from './vectors.js';

/** Where a picture's pixels come from. */
export interface PictureSource {
  readonly key: string;
  /** A photo has no clear edges, so it can fill its card. */
  readonly opaque: boolean;
  /** At about this size, or as near as there is. */
  bitmap(side: number): Bitmap;
}

export const BITMAPS = new Cache<Bitmap>(8 * MEGABYTE, ({ rgba }) => rgba.length);

/** `sharp` draws from the shapes at the very size, which needs the renderer to be loaded. */
export function emojiSource(emoji: string, sharp = false): PictureSource {
  const view = { width: SVG_SIDE, height: SVG_SIDE };
  return {
    key: sharp ? `${emoji} sharp` : emoji,
    opaque: false,
    bitmap(side) {
      if (sharp)
        return { side, rgba: renderShapes(unpackSvg(emoji), { width: side, height: side }, view) };
      return side <= THUMBNAIL_SIDE
        ? unpackThumbnail(emoji)
        : BITMAPS.get(emoji, () => unpackBitmap(emoji));
    },
  };
}
