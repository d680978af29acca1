import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** A path as the user meant it. cmd, PowerShell 5 and quotes all leave a `~` as it is. */
export function typedPath(text: string): string {
  // PowerShell 5 completes a folder as 'My Pictures\', and passes that on as My Pictures".
  const path = process.platform === 'win32' ? text.replace(/"$/, '') : text;
  return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(2)) : path;
}

/** The folder that holds everything the user has stored. */
export function dataHome(): string {
  return resolve(typedPath(process.env.MEMORUNO_HOME || envPaths('memoruno', { suffix: '' }).data));
}

/** Where stores keep their files, and whom they tell of a file that they cannot read or write. */
export interface StoreContext {
  readonly home: string;
  readonly warn: (message: string) => void;
}
