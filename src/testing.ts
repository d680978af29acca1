// memoruno/testing. Every export here is a promise to keep.
import type { ArrowsTester } from './games/arrows/testing/tester.js';
import { startArrowsTest } from './games/arrows/testing/under-test.js';
import type { RigChoices } from './hardware/choose-rig.js';
import { readImage } from './hardware/firmware.js';
import { checkRig } from './scenario/arguments.js';
import { openUno } from './scenario/open-uno.js';
import type { TestUno } from './scenario/test-uno.js';

export type { Button } from './hardware/buttons.js';
export type { ArrowsTester, TestUno };

export interface StartArrowsOptions extends RigChoices {
  /** A serial port. With none, the simulator. */
  readonly port?: string;
  readonly loopback?: boolean;
  readonly seed?: number;
}

export interface SimulateUnoOptions extends RigChoices {
  /** The path of a Firmata build for the Uno, as Intel HEX. StandardFirmata 2.3 by default. */
  readonly hex?: string;
  readonly bounceMs?: number;
  /** Wires the buttons to 5 V with pull-downs, for a `five.Button` without `isPullup`. */
  readonly pullDown?: boolean;
}

/** Starts Arrows at its home screen, with empty, temporary data. */
export async function startArrows(options: StartArrowsOptions = {}): Promise<ArrowsTester> {
  const { port, loopback, seed } = options;
  return await startArrowsTest({ port, loopback, seed, rig: checkRig(options) });
}

/** Starts a simulated Uno with an LCD and five buttons, for a program of your own. */
export async function simulateUno(options: SimulateUnoOptions = {}): Promise<TestUno> {
  const { hex, bounceMs, pullDown } = options;
  const image = hex === undefined ? undefined : readImage(hex);
  return await openUno({ image, bounceMs, pullDown, rig: checkRig(options) });
}
