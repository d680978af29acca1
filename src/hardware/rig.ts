import { buttonsFrom } from './parts/button-pins.js';
import type { PinClaim } from './parts/kind.js';
import { LADDERS } from './parts/ladder.js';
import { KEYPAD_SHIELD_LCD } from './parts/lcd-pins.js';
import { isDisplay, kindOf, type DisplayPart, type InputPart, type Part } from './parts/table.js';
import { ALL_PINS, USB_PINS } from './pins.js';

interface RigParts {
  readonly display: DisplayPart;
  readonly input: InputPart;
}

const NAMED_RIGS = {
  breadboard: { display: { type: 'backpack' }, input: buttonsFrom(2) },
  'keypad-shield': {
    display: KEYPAD_SHIELD_LCD,
    input: { type: 'ladder', readings: LADDERS['v1.0'] },
  },
  'rgb-shield': { display: { type: 'rgb-lcd' }, input: { type: 'expander-buttons' } },
} satisfies Record<string, RigParts>;

export type RigName = keyof typeof NAMED_RIGS;
export const RIG_NAMES = Object.keys(NAMED_RIGS).filter(
  (name): name is RigName => name in NAMED_RIGS,
);

/** What is wired to the Uno. */
export interface Rig extends RigParts {
  /** The named rig that it started from. */
  readonly name: RigName;
}

export function namedRig(name: RigName = 'breadboard'): Rig {
  return { name, ...NAMED_RIGS[name] };
}

export function partsOf({ display, input }: Rig): Part[] {
  return [display, input];
}

/** The rig with this part in its place. */
export function withPart(rig: Rig, part: Part): Rig {
  return isDisplay(part) ? { ...rig, display: part } : { ...rig, input: part };
}

export function claimsOf(rig: Rig): PinClaim[] {
  const link = USB_PINS.map((pin) => ({ pin, use: 'USB link' }));
  return [...link, ...partsOf(rig).flatMap((part) => kindOf(part).claims(part))];
}

/** The pins that nothing of the rig is on. */
export function freePins(rig: Rig): number[] {
  const taken = claimsOf(rig).map(({ pin }) => pin);
  return ALL_PINS.filter((pin) => !taken.includes(pin));
}
