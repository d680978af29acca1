// Records the version blink of each image in the firmware's manifest, for the simulator to play back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readImage } from '../src/hardware/firmware.js';
import { blinkFileOf, recordBlink } from '../src/simulator/version-blink.js';
import { FIRMATA_VERSIONS, firmataPath } from './firmware-images.js';

for (const image of FIRMATA_VERSIONS.map(firmataPath).map(readImage)) {
  const file = blinkFileOf(image);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(recordBlink(image)));
}
