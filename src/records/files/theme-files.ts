import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf } from '../../errors/fields.js';
import { nameProblem } from '../profiles.js';
import {
  FEWEST_PHOTOS,
  PHOTO_ID,
  themeKey,
  type Photo,
  type PhotoSize,
  type StoredTheme,
} from '../themes.js';
import { listFolder, NEWER, readLimited, tryReading, Unreadable } from './files.js';
import type { StoreContext } from './home.js';
import { parseJson } from './json-lines.js';

export const THEME_FORMAT = { format: 'memoruno-theme', version: 1 } as const;
const MAX_BYTES = 1024 * 1024;

export function themesFolder(home: string): string {
  return join(home, 'themes');
}

export function photosFolder(home: string): string {
  return join(themesFolder(home), 'pictures');
}

export function photoPath(home: string, id: string, size: PhotoSize): string {
  return join(photosFolder(home), `${id}-${size}.jpg`);
}

function damaged(field: string): never {
  throw new Unreadable(`is damaged: its ${field} is not valid`);
}

function listOf<Item>(value: unknown, fewest: number, parse: (item: unknown) => Item): Item[] {
  return Array.isArray(value) && value.length >= fewest
    ? value.map(parse)
    : damaged('list of pictures');
}

function parsePhoto(value: unknown): Photo {
  const { id, name } = fieldsOf(value);
  const isWhole = typeof id === 'string' && PHOTO_ID.test(id) && typeof name === 'string';
  return isWhole ? { id, name } : damaged('list of pictures');
}

/** Checked by hand. A schema library would delay the first frame of a game. */
function parseTheme(bytes: Buffer): StoredTheme {
  const { format, version, name, groups } = fieldsOf(parseJson(new TextDecoder().decode(bytes)));
  if (format !== THEME_FORMAT.format) throw new Unreadable('is damaged, or is not a theme');
  if (typeof version === 'number' && version > THEME_FORMAT.version) throw new Unreadable(NEWER);
  if (version !== THEME_FORMAT.version) damaged('version');
  return {
    name: typeof name === 'string' && !nameProblem(name, []) ? name : damaged('name'),
    groups: listOf(groups, FEWEST_PHOTOS, (group) => listOf(group, 1, parsePhoto)),
  };
}

/** A file a theme, named by a digest: what a user types never becomes part of a path. */
export class ThemeFiles {
  constructor(protected readonly context: StoreContext) {}

  /** In the order of their names. */
  list(): StoredTheme[] {
    return this.entries()
      .map(({ theme }) => theme)
      .sort((a, b) => (themeKey(a.name) < themeKey(b.name) ? -1 : 1));
  }

  /** A file whose name is not of our form, such as a sync tool's copy, is not a theme. */
  protected entries(): { path: string; theme: StoredTheme }[] {
    const { home, warn } = this.context;
    const folder = themesFolder(home);
    const names = existsSync(folder) ? listFolder(folder, warn) : [];
    return names
      .filter((name) => /^[0-9a-f]{16}\.json$/.test(name))
      .flatMap((name) => {
        const path = join(folder, name);
        const theme = tryReading(path, warn, () => parseTheme(readLimited(path, MAX_BYTES)));
        return theme ? [{ path, theme }] : [];
      });
  }
}
