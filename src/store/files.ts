import { appendFileSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../engine/failure.js';
import type { StoreContext } from './home.js';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'no permission',
  EPERM: 'no permission',
  ENOTDIR: 'it is not a folder',
  EEXIST: 'it is not a folder',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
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

/** One write at the end of the file, so that two copies of the program cannot mix their lines. */
export function append(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, text);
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
