import { RGB_SHIELD } from '../../hardware/rgb-shield.js';
import { addressName } from '../../hardware/pins.js';
import type { Circuit } from '../circuit.js';
import type { ProgramLcd } from '../program/johnny-five-boards.js';

const USUAL_BACKPACK = 0x27;

type Place = Pick<ProgramLcd, 'pins' | 'address'>;

function placeOf({ rig: { display } }: Circuit): Place {
  if (display.type === 'lcd-pins') return { pins: [display.rs, display.e, ...display.data] };
  if (display.type === 'rgb-lcd') return { address: RGB_SHIELD.address };
  return { address: display.address ?? USUAL_BACKPACK };
}

function describe({ pins, address = 0 }: Place): string {
  return pins ? `on pins ${pins.join(', ')}` : `at I2C address ${addressName(address)}`;
}

export function isWiredAs(lcd: ProgramLcd, circuit: Circuit): boolean {
  return describe(lcd) === describe(placeOf(circuit));
}

/** The simulated LCD is the one that the program writes to, as far as can be told. */
export function isProgramsLcd(
  circuit: Circuit,
  made: readonly ProgramLcd[],
  setUp: boolean,
): boolean {
  return setUp && (made.length === 0 || made.some((lcd) => isWiredAs(lcd, circuit)));
}

/** Where the simulated LCD is and, if the program's is elsewhere, how to say so. */
export function lcdAdvice(circuit: Circuit, made: readonly ProgramLcd[], setUp: boolean): string[] {
  const where = `The simulated LCD is a ${circuit.size} ${describe(placeOf(circuit))}`;
  const own = made.find((lcd) => isWiredAs(lcd, circuit)) ?? made[0];
  const unset = setUp ? [] : [`${where}, and nothing has set it up.`];
  if (!own) return unset;
  const size = `${own.columns}x${own.rows}`;
  // Johnny-Five takes any LCD for a 16x2 unless told, and drives a larger one all the same.
  const isOtherSize = size === '20x4' && circuit.size !== size;
  if (isWiredAs(own, circuit) && !isOtherSize) return unset;

  const mismatch = `${where}, but the program's is a ${size} ${describe(own)}.`;
  const { pins, address = 0, isBackpack } = own;
  if (!pins && !isBackpack) return [mismatch, 'Its controller is not one that is simulated.'];
  const place = pins ? `pins: [${pins.join(', ')}]` : `address: ${addressName(address)}`;
  const option = `lcd: { ${place}${size === '20x4' ? ", size: '20x4'" : ''} }`;
  return [mismatch, `If the program is right, give the test ${option}`];
}
