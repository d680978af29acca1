import { standardFirmataPath } from '../src/hardware/firmware.js';

/** StandardFirmata 2.4, from a development dependency. It is for tests and benchmarks only. */
export const FIRMATA_2_4 = standardFirmataPath('2.4');
