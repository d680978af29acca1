import { join } from 'node:path';
import sharp from 'sharp';
import { temporaryFolder } from './program.js';

export const RED_PHOTO = '#e00000';
const COLOURS = [
  RED_PHOTO,
  '#00a000',
  '#0000e0',
  '#e0e000',
  '#00e0e0',
  '#e000e0',
  '#202020',
  '#909090',
];

export function plainPhoto(background, width = 64, height = 48) {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** A folder of so many plain pictures, each of its own colour. */
export async function photoFolder(count, from = 0) {
  const folder = temporaryFolder();
  for (const colour of COLOURS.slice(from, from + count)) {
    await plainPhoto(colour).toFile(join(folder, `pet ${COLOURS.indexOf(colour)}.png`));
  }
  return folder;
}
