import { messageOf } from '../../errors/failure.js';
import { writeOutput, type OutputKind } from '../../records/files/output-file.js';
import type { Waiter } from '../waiter.js';

const LCD_PICTURE: OutputKind = {
  name: 'a picture of an LCD',
  mark: /^\s*<svg [^>]*>\s*<rect [^>]*>\s*<path opacity="\.06" d="/,
};

export function savePicture(path: string, svg: string, waiter: Waiter): Promise<void> {
  try {
    writeOutput(path, LCD_PICTURE, svg);
    return Promise.resolve();
  } catch (error) {
    return Promise.reject(waiter.failure(messageOf(error)));
  }
}
