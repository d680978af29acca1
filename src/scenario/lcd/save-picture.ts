import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { messageOf } from '../../errors/failure.js';
import type { Waiter } from '../waiter.js';

export async function savePicture(path: string, svg: string, waiter: Waiter): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, svg);
  } catch (error) {
    throw waiter.failure(`Cannot save the picture: ${messageOf(error)}`);
  }
}
