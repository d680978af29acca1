import { Failure, UsageError } from '../../../errors/failure.js';
import { digestOf } from '../../../records/files/theme-editor.js';
import {
  FEWEST_PHOTOS,
  MOST_PHOTOS,
  type Photo,
  type StoredTheme,
} from '../../../records/themes.js';
import { groupLookAlikes } from './look-alikes.js';
import { photoFilesIn, type PhotoFile } from './photo-files.js';
import { photoName } from './photo-name.js';
import { makeSmallCopies, whyNoCopy, type SmallCopies } from './small-copies.js';

export interface MakingOptions {
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
  readonly onProgress: (done: number, total: number) => void;
}

interface MadePhoto extends Photo, SmallCopies {
  readonly file: string;
}

async function makePhotos(
  files: readonly PhotoFile[],
  options: MakingOptions,
): Promise<MadePhoto[]> {
  const { signal, warn, onProgress } = options;
  const photos = new Map<string, MadePhoto>();
  for (const [index, { file, path, problem }] of files.entries()) {
    onProgress(index, files.length);
    const made = problem ?? (await makeSmallCopies(path).catch(whyNoCopy));
    if (signal.aborted) throw new Failure('Stopped. Nothing was stored.');
    const skip = (why: string) => warn(`"${file}" ${why}. It is skipped.`);
    if (typeof made === 'string') {
      skip(made);
      continue;
    }
    const id = digestOf(made.copies.large);
    const twin = photos.get(id);
    if (twin) skip(`looks exactly like "${twin.file}"`);
    else photos.set(id, { id, name: photoName(file, photos.size + 1), file, ...made });
  }
  onProgress(files.length, files.length);
  return [...photos.values()];
}

/** A theme from the pictures in a folder, with their small copies. Nothing is stored yet. */
export async function makeTheme(name: string, folder: string, options: MakingOptions) {
  const files = photoFilesIn(folder);
  const usable = files.filter(({ problem }) => !problem).length;
  if (usable > MOST_PHOTOS) {
    throw new UsageError(
      `"${folder}" holds ${usable} pictures, and a theme takes ${MOST_PHOTOS} at most. Copy some to a folder of their own.`,
    );
  }
  const photos = await makePhotos(files, options);
  const groups = groupLookAlikes(photos);
  for (const group of groups.filter(({ length }) => length > 1)) {
    const names = new Intl.ListFormat('en-GB').format(group.map(({ file }) => `"${file}"`));
    options.warn(`${names} look alike, so they will never be on one board.`);
  }
  if (groups.length < FEWEST_PHOTOS) {
    throw new UsageError(
      `A theme needs at least ${FEWEST_PHOTOS} different pictures, and "${folder}" has ${groups.length}. ` +
        'Nothing was stored.\nPut JPEG, PNG, WebP or GIF files in that folder itself: the folders inside it are not searched.',
    );
  }
  const theme: StoredTheme = {
    name,
    groups: groups.map((group) => group.map(({ id, name }) => ({ id, name }))),
  };
  return { theme, copies: new Map(photos.map(({ id, copies }) => [id, copies])) };
}
