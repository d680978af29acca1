// memoruno/testing. Every export here is a promise to keep.
import { unknownKeys } from './errors/nearest.js';
import type { ArrowsTester } from './games/sequence/testing/tester.js';
import { startArrowsTest } from './games/sequence/testing/under-test.js';
import { GAMES } from './games/table.js';
import { chooseRig, RIG_OPTIONS, type RigChoices } from './circuit/rig/choose-rig.js';
import { readImage } from './hardware/firmware.js';
import type { LcdSizeName } from './hardware/lcd/screen.js';
import { checked } from './scenario/arguments.js';
import { chooseCircuit } from './scenario/circuit.js';
import { openUno } from './scenario/open-uno.js';
import { RunnerWatch } from './scenario/runner-watch.js';
import type { FourRows, PressablePin, TestPin, TestProgram, TestUno } from './scenario/test-uno.js';
import { testPin } from './scenario/uno/test-pin.js';

export type { Button } from './hardware/buttons.js';
export type { Edge, Level, PinMode } from './simulator/pins/pin-state.js';
export type { ArrowsTester, PressablePin, TestPin, TestProgram, TestUno };

export interface StartArrowsOptions extends RigChoices {
  /** A serial port. With none, the simulator. */
  readonly port?: string;
  readonly loopback?: boolean;
  readonly seed?: number;
  /** The game to open at, as `--mode` names it. */
  readonly mode?: string;
}

/** Left out, a 16x2 on a backpack at 0x27. */
export interface LcdOptions {
  /** RS, E and D4 to D7, as `five.LCD` takes them. */
  readonly pins?: readonly (number | string)[];
  readonly address?: number;
  readonly backpack?: RigChoices['backpack'];
  readonly size?: LcdSizeName;
  /** Names for glyphs, by their eight rows of dots. Such a name matches no other dots. */
  readonly glyphs?: Readonly<Record<string, readonly number[]>>;
}

export interface SimulateUnoOptions extends RigChoices {
  /** The path of a Firmata build for the Uno, as Intel HEX. StandardFirmata 2.5 by default. */
  readonly hex?: string;
  readonly bounceMs?: number;
  /** Wires the buttons to 5 V with pull-downs, for a `five.Button` without `isPullup`. */
  readonly pullDown?: boolean;
  readonly lcd?: LcdOptions;
}

/** A warning and no error: the first release let such options pass. */
function warnOfUnknown(options: object, ...own: string[]): void {
  for (const problem of unknownKeys(options, [...own, ...RIG_OPTIONS.map(({ key }) => key)]))
    process.emitWarning(`memoruno: the option ${problem}`);
}

/** Starts Arrows at its home screen, with empty, temporary data. */
export async function startArrows(options: StartArrowsOptions = {}): Promise<ArrowsTester> {
  const { port, loopback, seed, mode } = options;
  warnOfUnknown(options, 'port', 'loopback', 'seed', 'mode');
  const rig = checked(() => chooseRig(options));

  const runner = new RunnerWatch();
  const test = await startArrowsTest({ port, loopback, seed, mode, rig }, GAMES);
  test.observer.runner = runner;
  return Object.assign(test, {
    pin: (name: string | number) => testPin(test, test.simulator, name),
  });
}

/** Starts a simulated Uno with an LCD and five buttons, for a program of your own. */
export function simulateUno(
  options: SimulateUnoOptions & { readonly lcd: { readonly size: '20x4' } },
): Promise<TestUno<FourRows>>;
export function simulateUno(options?: SimulateUnoOptions): Promise<TestUno>;
export async function simulateUno(
  options: SimulateUnoOptions = {},
): Promise<TestUno<readonly string[]>> {
  const { hex, bounceMs, pullDown } = options;
  warnOfUnknown(options, 'hex', 'bounceMs', 'pullDown', 'lcd');
  const image = hex === undefined ? undefined : readImage(hex);
  const circuit = checked(() => chooseCircuit({ ...options }));
  return await openUno(circuit, { image, bounceMs, pullDown });
}
