import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { UsageError } from '../../../errors/failure.js';
import { fieldsOf } from '../../../errors/fields.js';
import { causeOf } from '../../../records/files/files.js';
import { tidyName } from '../../../records/profiles.js';
import { printable, shortened } from '../../../terminal/text.js';

export const MAX_PHOTO_BYTES = 64_000_000;
const MOST_NAME_LETTERS = 24;

/** How each kind that can be read begins, with each byte as a Latin-1 character. */
// eslint-disable-next-line no-control-regex
const READABLE = /^(\xff\xd8\xff|\x89PNG\r\n\x1a\n|GIF8[79]a|RIFF....WEBP)/s;
const HEIC = /^....ftyp(hei[cxms]|hev[cx]|m[is]f1)/s;
const READABLE_ENDINGS = /\.(jpe?g|jpe|jfif|png|webp|gif)$/i;
const OTHER_PICTURES = /\.(avif|bmp|tiff?|svg|jxl|jp2|psd|dng|cr[23]|nef|arw|raf|orf|rw2)$/i;
/** What cameras, phones and scanners put before their numbers. */
const CAMERA_NAMES =
  /^(img|dsc[nf]?|pxl|dcim|gopr|dji|mvimg|p|image|photo|pic|picture|scan|screen ?shot|whatsapp image|signal)?[\d\s.]*(\d|$)/i;

export interface PhotoFile {
  readonly file: string;
  readonly path: string;
  /** Why it cannot be used, worded to follow its name. */
  readonly problem?: string;
}

function headOf(path: string): string {
  const head = Buffer.alloc(12);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  return head.toString('latin1');
}

/** Goes by what a file holds, whatever its ending. One that is no picture gives nothing. */
function examine(folder: string, file: string): PhotoFile[] {
  const path = join(folder, file);
  const refused = (problem: string) => [{ file, path, problem }];
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return refused('is a folder, and folders inside are not read');
    if (!stats.isFile()) return [];
    const head = headOf(path);
    if (READABLE.test(head)) {
      const limit = `is larger than the limit of ${MAX_PHOTO_BYTES / 1e6} MB`;
      return stats.size > MAX_PHOTO_BYTES ? refused(limit) : [{ file, path }];
    }
    if (HEIC.test(head) || /\.hei[cf]$/i.test(file)) {
      return refused('is HEIC, which cannot be read: export it as JPEG');
    }
    if (OTHER_PICTURES.test(file)) return refused('is not JPEG, PNG, WebP or GIF');
    return READABLE_ENDINGS.test(file) ? refused('is damaged, or is no picture') : [];
  } catch (error) {
    return READABLE_ENDINGS.test(file) ? refused(`cannot be read: ${causeOf(error)}`) : [];
  }
}

/** The pictures in a folder, by name. Hidden files, such as macOS's "._" twins, are left out. */
export function photoFilesIn(folder: string): PhotoFile[] {
  let files: string[];
  try {
    files = readdirSync(folder);
  } catch (error) {
    const cause = fieldsOf(error).code === 'ENOENT' ? 'there is no such folder' : causeOf(error);
    throw new UsageError(
      `Cannot read "${folder}": ${cause}. Give the folder that holds the pictures.`,
    );
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  // Without its ending, Granny comes before Granny (1), and so is the one that is kept.
  return files
    .filter((file) => !file.startsWith('.'))
    .sort((a, b) => compare(parse(a).name, parse(b).name) || compare(a, b))
    .flatMap((file) => examine(folder, file));
}

/** What a found pair is called: its file's name, unless a camera made that up. */
export function photoName(file: string, number: number): string {
  const name = tidyName(printable(parse(file).name).replaceAll('_', ' '));
  const isMadeUp = CAMERA_NAMES.test(name.replaceAll('-', ' ')) && !/^\d{1,2}\W+\p{L}/u.test(name);
  return isMadeUp || /^[\da-f-]{16,}$/i.test(name)
    ? `photo ${number}`
    : shortened(name, MOST_NAME_LETTERS);
}
