// StandardFirmata blinks its version for about two seconds, and polls a timer all the while, so
// none of it is idle. That is run once, when the package is built, and played back at each start.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import type { Stretch } from './chip/stretch.js';

/** By then the longest blink, that of 2.5, is over, and the firmware has announced itself. */
export const BOOT_US = 2_200_000;

export function blinkFileOf(image: Uint8Array): string {
  const hash = createHash('sha256').update(image).digest('hex');
  return packageFile(`dist/simulator/blinks/${hash}.json`);
}

/** Only the images of the manifest have one. */
export function recordedBlinkOf(image: Uint8Array): Stretch | undefined {
  const file = blinkFileOf(image);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Stretch) : undefined;
}
