// Puts StandardFirmata into dist/, with the licence and the pointer to its source that must go with it.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FIRMATA_VERSION, standardFirmataPath } from '../src/hardware/firmware.js';
import { firmataPath } from './firmware-images.js';

const image = standardFirmataPath();
const folder = dirname(image);
mkdirSync(folder, { recursive: true });
copyFileSync(firmataPath(FIRMATA_VERSION), image);
copyFileSync('firmware/LGPL-2.1.txt', join(folder, 'LGPL-2.1.txt'));
writeFileSync(
  join(folder, 'SOURCE.txt'),
  `${basename(image)} is StandardFirmata ${FIRMATA_VERSION}, built for the ATmega328P at 16 MHz, and unchanged.
It is copyright the Firmata developers, and includes the Arduino AVR core and its Wire and Servo
libraries. All are licensed under the GNU LGPL, version 2.1 or later: see LGPL-2.1.txt.

Source code:
  https://github.com/firmata/arduino (examples/StandardFirmata)
  https://github.com/arduino/ArduinoCore-avr
  https://github.com/arduino-libraries/Servo

The image comes from the npm package that firmware/manifest.json names.
To use a build of your own instead: memoruno flash --hex FILE
`,
);
