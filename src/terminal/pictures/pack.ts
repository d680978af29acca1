import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Failure, messageOf } from '../../engine/failure.js';
import { packageFile } from '../../package-files.js';

export const PACK_PATH = packageFile('dist/pictures.pack');

/** What is drawn is known by its emoji. */
export interface Drawable {
  readonly emoji: string;
  readonly name: string;
}

/** A bitmap is this many pixels square, in RGBA with the alpha multiplied in. */
export const BITMAP_SIDE = 48;

// A pack is a count, an entry a picture (code point, start, end) and the deflated bitmaps.
const WORD_BYTES = 4;
const ENTRY_BYTES = 3 * WORD_BYTES;

function codePointOf(picture: Drawable): number {
  return picture.emoji.codePointAt(0) ?? 0;
}

export function makePack(bitmaps: ReadonlyMap<Drawable, Uint8Array>): Buffer {
  const index = Buffer.alloc(WORD_BYTES + bitmaps.size * ENTRY_BYTES);
  let cursor = index.writeUInt32LE(bitmaps.size);
  let end = index.length;
  const bodies = [...bitmaps].map(([picture, bitmap]) => {
    const body = deflateRawSync(bitmap);
    const start = end;
    end += body.length;
    for (const word of [codePointOf(picture), start, end]) {
      cursor = index.writeUInt32LE(word, cursor);
    }
    return body;
  });
  return Buffer.concat([index, ...bodies]);
}

function parseBitmap(pack: Buffer, picture: Drawable): Uint8Array {
  const indexEnd = WORD_BYTES + pack.readUInt32LE(0) * ENTRY_BYTES;
  const codePoint = codePointOf(picture);
  for (let entry = WORD_BYTES; entry < indexEnd; entry += ENTRY_BYTES) {
    if (pack.readUInt32LE(entry) !== codePoint) continue;
    const start = pack.readUInt32LE(entry + WORD_BYTES);
    return inflateRawSync(pack.subarray(start, pack.readUInt32LE(entry + 2 * WORD_BYTES)));
  }
  throw new Error('it is not in the pack');
}

let pack: Buffer | undefined;
const bitmaps = new Map<Drawable, Uint8Array>();

/** Nothing is read until a picture is first shown, and only that picture is inflated. */
export function loadBitmap(picture: Drawable): Uint8Array {
  let bitmap = bitmaps.get(picture);
  if (bitmap !== undefined) return bitmap;
  try {
    pack ??= readFileSync(PACK_PATH);
    bitmap = parseBitmap(pack, picture);
  } catch (error) {
    throw new Failure(
      `Cannot load the picture "${picture.name}": ${messageOf(error)}. ` +
        'Install memoruno again, or run "npm run build" in its source.',
    );
  }
  bitmaps.set(picture, bitmap);
  return bitmap;
}
