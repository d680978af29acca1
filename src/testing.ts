// memoruno/testing. Every export here is a promise to keep.
import { readImage } from './hardware/firmware.js';
import { chooseRig, type RigChoices } from './hardware/rig.js';
import { checkRigChoices } from './scenario/arguments.js';
import { ArrowsSession } from './scenario/arrows-session.js';
import { openUno } from './scenario/open-uno.js';
import type { ArrowsTester, TestUno } from './scenario/tester.js';

export type { Button } from './games/arrows/settings.js';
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
  checkRigChoices(options);
  const { port, loopback, seed } = options;
  return await ArrowsSession.start({ port, loopback, seed, rig: chooseRig(options) });
}

/** Starts a simulated Uno with an LCD and five buttons, for a program of your own. */
export async function simulateUno(options: SimulateUnoOptions = {}): Promise<TestUno> {
  checkRigChoices(options);
  const { hex, bounceMs, pullDown } = options;
  const image = hex === undefined ? undefined : readImage(hex);
  return await openUno({ image, bounceMs, pullDown, rig: chooseRig(options) });
}
