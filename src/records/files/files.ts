import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../engine/failure.js';
import type { StoreContext } from './home.js';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'no permission',
  EPERM: 'no permission',
  ENOTDIR: 'it is not a folder',
};

function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error)] ?? messageOf(error);
}

/** Runs a write. If it fails, warns and returns false: play goes on without the disk. */
export function trySaving({ home, warn }: StoreContext, write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    warn(`Not being saved: ${causeOf(error)} (${home}). Set MEMORUNO_HOME to another folder.`);
    return false;
  }
}

/** Node's own recursive mkdir never returns on a file system that refuses with ENOENT, like /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    // Another copy of the program may have just made it.
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** One write at the end of the file, so that two copies of the program cannot mix their lines. */
export function append(path: string, text: string): void {
  makeFolder(dirname(path));
  appendFileSync(path, text);
}

/** Writes a new file that then replaces the old. Resolves with whether it was saved. */
export async function replaceWithJson(
  context: StoreContext,
  path: string,
  value: unknown,
): Promise<boolean> {
  // Loaded late: it takes time, and hooks the signals that a game handles itself.
  const { writeFileSync } = await import('atomically');
  return trySaving(context, () => {
    makeFolder(dirname(path));
    // With a time-out, a refused write would be retried while the game stands still.
    writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`, { timeout: 0 });
  });
}

/** The names in a folder. One that is not there yet has none. */
export function listFolder(folder: string, warn: StoreContext['warn']): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') warn(`Cannot read ${folder}: ${causeOf(error)}.`);
    return [];
  }
}

/** Why a stored file cannot be used, worded to follow its path. */
export class Unreadable extends Error {}

export const NEWER = 'needs a newer memoruno';

export function whyUnreadable(error: unknown): string {
  return error instanceof Unreadable ? error.message : `cannot be read: ${causeOf(error)}`;
}

export function readLimited(path: string, maxBytes: number): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Unreadable('is not a file');
  if (stats.size > maxBytes) throw new Unreadable(`is larger than the limit of ${maxBytes} bytes`);
  return readFileSync(path);
}

/** Runs a read. If it fails, names the file and returns null: the other files still open. */
export function tryReading<T>(path: string, warn: StoreContext['warn'], read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    warn(`${path} ${whyUnreadable(error)}. It is skipped and left as it is.`);
    return null;
  }
}

/** The names, without the ending, of a folder's files of one kind. Hidden files are not ours. */
export function listIds(folder: string, ending: string, warn: StoreContext['warn']): string[] {
  return listFolder(folder, warn)
    .filter((name) => name.endsWith(ending) && !name.startsWith('.'))
    .map((name) => name.slice(0, -ending.length));
}
