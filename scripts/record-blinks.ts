// Records the version blink of each image in the firmware's manifest, for the simulator to play back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readImage, standardFirmataPath } from '../src/hardware/firmware.js';
import { blinkFileOf, recordBlink } from '../src/simulator/version-blink.js';
import { FIRMATA_2_4 } from './firmware-2.4.js';

for (const image of [standardFirmataPath(), FIRMATA_2_4].map(readImage)) {
  const file = blinkFileOf(image);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(recordBlink(image)));
}
