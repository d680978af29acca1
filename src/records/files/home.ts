import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder that holds everything the user has stored. */
export function dataHome(): string {
  return resolve(process.env.MEMORUNO_HOME || envPaths('memoruno', { suffix: '' }).data);
}

/** Where stores keep their files, and whom they tell of a file that they cannot read or write. */
export interface StoreContext {
  readonly home: string;
  readonly warn: (message: string) => void;
}
