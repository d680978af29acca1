// memoruno/testing is called from plain JavaScript too, where no compiler catches a wrong argument.
import { inspect } from 'node:util';
import { BUTTONS } from '../games/arrows/settings.js';
import {
  BACKPACK_ADDRESSES,
  BACKPACK_NAMES,
  FREE_PINS,
  LADDER_NAMES,
} from '../hardware/pin-map.js';
import { RIG_KINDS, type RigChoices } from '../hardware/rig.js';

/** The longest that a timer can be set for. */
const MAX_MS = 2 ** 31 - 1;

function refuse(value: unknown, wanted: string): never {
  throw new TypeError(`Expected ${wanted}, not ${inspect(value)}.`);
}

export function checkText(text: unknown): void {
  if (typeof text !== 'string') refuse(text, 'a string');
}

export function checkMs(ms: unknown): void {
  if (typeof ms !== 'number' || !(ms >= 0 && ms <= MAX_MS)) refuse(ms, 'a number of milliseconds');
}

export function checkChoice(value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) refuse(value, `one of ${choices.join(', ')}`);
}

export function checkRigChoices({ rig, address, backpack, pins, ladder }: RigChoices): void {
  if (rig !== undefined) checkChoice(rig, RIG_KINDS);
  if (address !== undefined) checkChoice(address, BACKPACK_ADDRESSES);
  if (backpack !== undefined) checkChoice(backpack, BACKPACK_NAMES);
  if (ladder !== undefined) checkChoice(ladder, LADDER_NAMES);
  if (pins !== undefined && !BUTTONS.every((key) => FREE_PINS.some((pin) => pin === pins[key]))) {
    refuse(pins, 'pins such as { up: 2, down: 3, left: 4, right: 5, select: 6 }');
  }
}
